from pydantic import Field

from workbench.settings import Section


class ExtractionSettings(Section):
    section = "extraction"
    env_prefix = "EXTRACTION_"
    poll_interval_ms: int = Field(5_000, ge=10, description="How often the server looks for new uploads")
    max_concurrent: int = Field(3, ge=1, description="At most so many uploads are read at a time")
    job_timeout_ms: int = Field(180_000, ge=1, description="For one attempt at one upload")
    max_attempts: int = Field(3, ge=1, description="After so many attempts a job is FAILED or TIMED_OUT")
    snapshot_retention_days: int = Field(90, ge=0, le=36_500, description="How long an upload's text is kept")
