"""Builders of test inputs. Each returns the file's bytes.

docx(heading("Liability", number=0), para("The cap is ", deleted("ten"), inserted("twenty"), number=1))
docx(para(commented("the cap", "Too low", author="Ben")), numbering=GERMAN)
pdf("First page\\nits second line", "Label\\tvalue on page two")
scan("Text that only OCR can read", format="PDF", turn=90)
eml("Draft", "See attached.", attachments={"draft.docx": docx("Text")})
"""

import io
import zipfile
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.message import EmailMessage
from email.utils import format_datetime
from itertools import count
from xml.sax.saxutils import escape, quoteattr

WHEN = datetime(2024, 3, 4, 9, 30, tzinfo=UTC)
ENGLISH = [("decimal", "%1"), ("decimal", "%1.%2"), ("lowerLetter", "(%3)"), ("lowerRoman", "(%4)")]
GERMAN = [("decimal", "§ %1"), ("decimal", "(%2)"), ("lowerLetter", "%3)")]
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml" '
    'xmlns:w15="http://schemas.microsoft.com/office/word/2012/wordml" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
_ids = count(1)


@dataclass
class Xml:
    """WordprocessingML, with the comments that it refers to."""

    markup: str
    comments: list = field(default_factory=list)


def _joined(parts, plain):
    parts = [plain(part) if isinstance(part, str) else part for part in parts]
    return Xml("".join(part.markup for part in parts), [comment for part in parts for comment in part.comments])


def run(text, tag="t"):
    return Xml(f'<w:r><w:{tag} xml:space="preserve">{escape(text)}</w:{tag}></w:r>')


def _stamp(author, date):
    return f'w:author={quoteattr(author)} w:date="{date:%Y-%m-%dT%H:%M:%SZ}"'


def tracked(tag, text, author="Anna Adler", date=WHEN):
    """`tag` is ins, del, moveFrom or moveTo."""
    inner = run(text, "delText" if tag == "del" else "t").markup
    return Xml(f'<w:{tag} w:id="{next(_ids)}" {_stamp(author, date)}>{inner}</w:{tag}>')


def inserted(text, author="Anna Adler", date=WHEN):
    return tracked("ins", text, author, date)


def deleted(text, author="Anna Adler", date=WHEN):
    return tracked("del", text, author, date)


def commented(anchor, text, author="Anna Adler", date=WHEN, replies=()):
    """`anchor` is a text or a list of runs; `replies` are (author, text) pairs."""
    inner, first = _joined(anchor if isinstance(anchor, list) else [anchor], run), next(_ids)
    comments = [(first, author, date, text, None), *((next(_ids), who, date, said, first) for who, said in replies)]
    markup = (
        f'<w:commentRangeStart w:id="{first}"/>{inner.markup}<w:commentRangeEnd w:id="{first}"/>'
        f'<w:r><w:commentReference w:id="{first}"/></w:r>'
    )
    return Xml(markup, inner.comments + comments)


def para(*runs, number=None, style=None, list_id=1, properties=""):
    """`number` is the level of automatic numbering, from 0. List 2 is list 1 started again."""
    inner = _joined(runs, run)
    if number is not None:
        properties = f'<w:numPr><w:ilvl w:val="{number}"/><w:numId w:val="{list_id}"/></w:numPr>{properties}'
    if style:
        properties = f'<w:pStyle w:val="{style}"/>{properties}'
    return Xml(f"<w:p><w:pPr>{properties}</w:pPr>{inner.markup}</w:p>", inner.comments)


def heading(*runs, number=None):
    return para(*runs, number=number, style="Heading1")


def table(*rows):
    cells = ("".join(f"<w:tc>{_joined([cell], para).markup}</w:tc>" for cell in row) for row in rows)
    return Xml("<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>")


def archive(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as target:
        for name, data in files.items():
            target.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def relationships(*links):
    """A .rels part from (kind, target) pairs, whose ids are r0, r1 and so on."""
    rows = (f'<Relationship Id="r{n}" Type="{OFFICE}/{kind}" Target="{to}"/>' for n, (kind, to) in enumerate(links))
    namespace = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{namespace}">{"".join(rows)}</Relationships>'


def docx(*blocks, numbering=ENGLISH, header=None, footnotes=(), author="Anna Adler", modified=WHEN):
    """A Word file from texts, `para`s, `heading`s and `table`s. Footnotes have the ids 1, 2 and so on."""
    body = _joined(blocks, para)
    levels = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="1"/><w:numFmt w:val="{format}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for n, (format, text) in enumerate(numbering)
    )
    parts = {
        "styles": '<w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/></w:style>',
        "numbering": f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2"><w:abstractNumId w:val="0"/>'
        '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>',
        "comments": "".join(
            f'<w:comment w:id="{n}" {_stamp(who, date)}><w:p w14:paraId="{n:08X}">{run(text).markup}</w:p></w:comment>'
            for n, who, date, text, _ in body.comments
        ),
        "commentsExtended": "".join(
            f'<w15:commentEx w15:paraId="{n:08X}" w15:paraIdParent="{parent:08X}"/>'
            for n, *_, parent in body.comments
            if parent
        ),
        "footnotes": "".join(
            f'<w:footnote w:id="{n}">{para(t).markup}</w:footnote>' for n, t in enumerate(footnotes, 1)
        ),
        "header": para(header).markup if header else "",
    }
    parts = {"document": f"<w:body>{body.markup}</w:body>"} | {name: xml for name, xml in parts.items() if xml}
    roots = {name: {"header": "w:hdr", "commentsExtended": "w15:commentsEx"}.get(name, f"w:{name}") for name in parts}
    types = "".join(
        f'<Override PartName="/word/{name}.xml" ContentType="application/vnd.openxmlformats-officedocument.'
        f'wordprocessingml.{name.replace("document", "document.main")}+xml"/>'
        for name in parts
    )
    return archive(
        {
            "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
            '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
            f'<Default Extension="xml" ContentType="application/xml"/>{types}</Types>',
            "_rels/.rels": relationships(("officeDocument", "word/document.xml")),
            "word/_rels/document.xml.rels": relationships(*((name, f"{name}.xml") for name in list(parts)[1:])),
            "docProps/core.xml": '<coreProperties xmlns:dc="http://purl.org/dc/elements/1.1/" '
            f'xmlns:dcterms="http://purl.org/dc/terms/"><dc:creator>{escape(author)}</dc:creator>'
            f"<dcterms:modified>{modified:%Y-%m-%dT%H:%M:%SZ}</dcterms:modified></coreProperties>",
        }
        | {f"word/{name}.xml": f"<{roots[name]} {NAMESPACES}>{xml}</{roots[name]}>" for name, xml in parts.items()}
    )


def pdf(*pages, header=None, encrypt=None):
    """A page is a text, whose lines are paragraphs and whose tabs are columns, or a function that draws on a canvas."""
    from reportlab.lib.utils import simpleSplit
    from reportlab.pdfgen.canvas import Canvas

    buffer = io.BytesIO()
    canvas = Canvas(buffer, invariant=True, encrypt=encrypt)

    def end_page():
        if header:
            canvas.setFont("Helvetica", 9)
            canvas.drawString(60, 810, header)
            canvas.drawString(280, 30, f"Page {canvas.getPageNumber()}")
        canvas.showPage()

    for page in pages:
        y = 740
        if callable(page):
            page(canvas)
        for paragraph in [] if callable(page) else page.split("\n"):
            for line in [paragraph] if "\t" in paragraph else simpleSplit(paragraph, "Helvetica", 12, 475):
                if y < 100:
                    end_page()
                    y = 740
                for column, cell in enumerate(line.split("\t")):
                    canvas.drawString(60 + 170 * column, y, cell)
                y -= 15
            y -= 9
        end_page()
    canvas.save()
    return buffer.getvalue()


def scan(*pages, format="PDF", turn=0, dpi=150):
    """The pages of `pdf` as pictures with no text layer, turned anticlockwise: PDF, TIFF, PNG, JPEG or WEBP."""
    import pypdfium2
    from PIL import Image

    first, *rest = (
        page.render(scale=dpi / 72).to_pil().convert("L").rotate(turn, Image.BICUBIC, expand=True, fillcolor=255)
        for page in pypdfium2.PdfDocument(pdf(*pages))
    )
    buffer = io.BytesIO()
    first.save(buffer, format, dpi=(dpi, dpi), **({"save_all": True, "append_images": rest} if rest else {}))
    return buffer.getvalue()


def eml(
    subject,
    body=None,
    *,
    sender="Anna Adler <anna@firm.example>",
    to="Ben Brook <ben@client.example>",
    cc=None,
    date=WHEN,
    message_id=None,
    in_reply_to=None,
    html=None,
    attachments=None,
):
    message = EmailMessage()
    headers = {"From": sender, "To": to, "Cc": cc, "Subject": subject, "Date": format_datetime(date)}
    headers |= {"Message-ID": message_id, "In-Reply-To": in_reply_to, "References": in_reply_to}
    for name, value in headers.items():
        if value:
            message[name] = value
    if body is not None:
        message.set_content(body)
    if html is not None:
        (message.set_content if body is None else message.add_alternative)(html, subtype="html")
    for name, data in (attachments or {}).items():
        message.add_attachment(data, maintype="application", subtype="octet-stream", filename=name)
    return message.as_bytes()
