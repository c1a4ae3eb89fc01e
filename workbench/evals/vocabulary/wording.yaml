en:
  draft: "Draft this document in full: {kind}, headed “{title}”."
  revise: >-
    Revise the input marked “to revise” ({kind}), which is the latest draft from outside the firm, into the version
    to be signed. Give the whole text, and keep what needs no change.
  client: "We act for {client}."
  parties: "It concerns: {parties}."
  inputs: Take the facts and the client's wishes from the inputs.
  notes: "The partner's notes, in keywords. Put them into proper wording, and add what such a document needs:"
  general: General
  cover: cover
  include: "provide for: {words}"
  drop: "leave out: {words}"
  see_inputs: see the inputs
  conclude: give your own conclusion
  party: "Names {}"
  figure: "States {}"
  position: "Takes the final position: {}"
  point: "Makes the point: {}"
  clause: "Covers: {}"
  authority: "Cites {}"
  title: Says what it is
  signing: Provides for signature
  as_in: "As the final version does: “{}”"
  unlike: " The earlier draft had: “{}”"
de:
  draft: "Entwerfen Sie dieses Dokument vollständig: {kind}, mit der Überschrift „{title}“."
  revise: >-
    Überarbeiten Sie die als „to revise“ gekennzeichnete Unterlage ({kind}), den letzten Entwurf von außerhalb der
    Kanzlei, zur Unterschriftsfassung. Geben Sie den ganzen Text aus und behalten Sie bei, was keiner Änderung bedarf.
  client: "Wir vertreten {client}."
  parties: "Beteiligt sind: {parties}."
  inputs: Entnehmen Sie den Sachverhalt und die Wünsche der Mandantschaft den Unterlagen.
  notes: "Vorgaben in Stichworten. Formulieren Sie sie aus und ergänzen Sie, was zu einem solchen Dokument gehört:"
  general: Allgemein
  cover: behandeln
  include: "aufnehmen: {words}"
  drop: "weglassen: {words}"
  see_inputs: siehe Unterlagen
  conclude: eigenes Ergebnis begründen
  party: "Nennt {}"
  figure: "Enthält {}"
  position: "Vertritt die endgültige Position: {}"
  point: "Führt aus: {}"
  clause: "Behandelt: {}"
  authority: "Zitiert {}"
  title: Bezeichnet das Dokument
  signing: Sieht die Unterschrift vor
  as_in: "Wie in der Endfassung: „{}“"
  unlike: " Im früheren Entwurf stand: „{}“"
