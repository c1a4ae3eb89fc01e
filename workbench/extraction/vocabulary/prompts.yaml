# Raise a version when its wording changes: answers are cached by it. No prompt holds an example value, which a
# model might hand back.
classify:
  version: "1"
  instructions: |
    Say which kind of document this is. A letter about a document is not that document. The kinds:
    {classes}
    Give the kind's name as doc_class, and as quote a few words copied from the document that show it.
fields:
  version: "1"
  instructions: |
    The document is {about}. Find these fields in it:
    {fields}
    For each, give its name, its value exactly as the document writes it, and as quote the sentence or line around the
    value, copied character for character. Do not convert, translate or work anything out. For a list, give one entry
    for each item. Leave out a field that the document does not state.
