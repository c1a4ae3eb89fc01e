import io
from PIL import Image, ImageOps
from workbench.readers.layout import Pages
from workbench.readers.ocr import recognize


def read(source):
    pages = Pages([recognize(ImageOps.exif_transpose(Image.open(io.BytesIO(source.data))), photo=True)])
    return pages.finish("image", "image/png", pages=pages.pages)
