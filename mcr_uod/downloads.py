"""Models that are fetched from the Hugging Face hub at first use."""

from dataclasses import dataclass
from typing import Any

from mcr_uod.errors import InputError

under_way: dict[str, tuple[int, int]] = {}
"""The bytes done and in all, by model. The terminal gets the hub's own bar; this is for a page to show."""


@dataclass(frozen=True)
class Download:
    model: str
    repository: str
    file: str
    purpose: str

    def is_done(self) -> bool:
        from huggingface_hub import try_to_load_from_cache

        return isinstance(try_to_load_from_cache(self.repository, self.file), str)

    def path(self) -> str:
        """Once the file is on disk, the network is left alone."""
        from huggingface_hub import hf_hub_download
        from huggingface_hub.utils import tqdm

        model = self.model

        class Reporting(tqdm):
            def __init__(self, *args: Any, **options: Any) -> None:
                super().__init__(*args, **options)
                under_way[model] = options.get("initial", 0), options.get("total") or 0

            def update(self, n: float | None = 1) -> None:
                super().update(n)
                done, total = under_way.get(model, (0, 0))
                under_way[model] = done + int(n or 0), total

        try:
            return hf_hub_download(self.repository, self.file, local_files_only=self.is_done(), tqdm_class=Reporting)
        except Exception as error:  # The hub client raises errors of its own, of its HTTP library and of the OS.
            raise InputError(
                f"{self.purpose} needs the {model} model, which could not be downloaded ({type(error).__name__}); go "
                f"online once, or run `hf download {self.repository} {self.file}` elsewhere and copy the Hugging Face "
                "cache"
            ) from error
        finally:
            under_way.pop(model, None)
