from pydantic import Field

from workbench.settings import Section


class ServerSettings(Section):
    section = "server"
    public_url: str | None = Field(None, description="The address at which the team opens the dashboards")
    oidc_issuer: str | None = Field(None, description="The firm's OpenID Connect provider")
    oidc_client_id: str | None = Field(None, description="This application's id there")
    oidc_secret_env: str = Field("WORKBENCH_OIDC_SECRET", description="The environment variable with the client secret")
    oidc_claim: str = Field("email", description="The claim that holds the mail address that a user was added with")
    session_hours: float = Field(12, gt=0, description="How long a sign-in lasts")
    max_upload_mb: int = Field(200, ge=1, description="The largest request")

    @property
    def team(self) -> bool:
        return bool(self.public_url and self.oidc_issuer and self.oidc_client_id)
