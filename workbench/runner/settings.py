from pydantic import Field

from workbench.settings import Section


class PipelineSettings(Section):
    section = "pipeline"
    workers: int | None = Field(None, ge=1, le=61, description="Worker processes. None: one a core, as memory allows")
    worker_memory_mb: int = Field(4_096, ge=64, description="A worker that grows past this is stopped")
    timeout_seconds: float = Field(600, gt=0, description="For one unit of work; long files get more")
    max_attempts: int = Field(3, ge=1, description="A unit that fails this often is quarantined")
    backoff_seconds: float = Field(0.5, ge=0, description="The wait after a first failure; it doubles each time")
    max_backoff_seconds: float = Field(3_600, ge=0, description="The longest wait between two attempts")
    max_file_mb: int = Field(2_048, ge=1, description="Larger files are skipped")
    skip: list[str] = Field(
        ["~$*", ".~lock.*", "._*", "*.tmp", "*.part", "*.crdownload", "*.lnk", "thumbs.db", "desktop.ini", ".ds_store"],
        description="Names of files to skip",
    )
    dask_scheduler: str | None = Field(None, description="Run the workers on the Dask cluster at this address")
