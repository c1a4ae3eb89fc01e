"""A folder of RA-MICRO's exports: lists of matters and parties as CSV at its top, and each E-Akte as a PDF."""

from workbench.errors import InvalidInput
from workbench.schema.matters import ListedMatter
from workbench.sources.connector import ListReader
from workbench.sources.local_fs import LocalFolder
from workbench.sources.tree import File
from workbench.text.references import reference_key


class RaMicroExports(LocalFolder):
    def list_folder(self, folder: str) -> tuple[list[str], list[File]]:
        """A list names every client, so it is no document for those who may read the folder to find."""
        folders, files = super().list_folder(folder)
        return folders, [file for file in files if folder or not _is_list(file)]

    def matters(self, read: ListReader) -> list[ListedMatter]:
        """The newest list that names a matter decides on it. An older one fills in what that leaves open."""
        lists = sorted(filter(_is_list, super().list_folder("")[1]), key=lambda file: file[3])
        if not lists:
            raise InvalidInput(f"{self.config.path} holds no list of matters. Export one there as a CSV file.")
        matters: dict[str, ListedMatter] = {}
        for name, *_rest in lists:
            for matter in read(self.read_file(name)[0], name):
                key = reference_key(matter.reference)
                matters[key] = matters.get(key, matter).model_copy(update={k: v for k, v in matter if v})
        return list(matters.values())


def _is_list(file: File) -> bool:
    return file[0].lower().endswith(".csv")
