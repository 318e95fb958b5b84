"""The gallery as a parent opens it, where a heart can also be taken away."""

from .gallery import browse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session
    from ..stage.stage import Stage


async def run(stage: "Stage", session: "Session") -> str:
    return await browse(stage, session, for_parents=True)
