# joiners: skipped when a phrase is matched, so "limit of liability" and "limits on its liability" are one phrase.
# stop: never a search term.
# request: words with which people ask, and vague ones. They say little about the passage that is wanted.
# documents: nouns with which a query points at a document, beside the ontology's types.
# naming: words that stand around a name and are no part of what makes it one.
# defining: verbs that follow a defined term.
# lacking: phrases after which a legal term should be absent.
en:
  lacking: without, lacking, not include, not contain, not including, not bound by, not limited by, not subject
  defining: means mean includes
  joiners: a an the of on upon in to for its their our your my his her s such any all this these those be been and or
  stop: >-
    as at by from into is are was were being am it he she they we you i me us them that which who whom whose what when
    where why how do does did has have had will would shall should may might must can could if then than so there here
    with about some also but whether hereof herein hereby hereunder thereof therein hereto thereto
  request: >-
    clause clauses provision provisions document documents section wording language example examples find show tell
    give want need looking look search consider please mention mentions indicate indicates say says state states
    specify specifies include includes including happens regards regarding concerning based certain not no more most much many very too just still while
    get gets got take taking put go goes come comes back up out off over away against after before between during
  documents: agreement contract deed letter policy terms document matter project file
  naming: between among under inc corp corporation company co llc ltd limited plc lp llp holdings group
de:
  lacking: ohne
  defining: bedeutet bedeuten bezeichnet meint ist sind
  joiners: >-
    der die das des dem den ein eine einer eines einem einen von vom zu zur zum auf in im für an am und oder sein seine
    seiner seines ihr ihre ihrer ihres unser unsere unserer
  stop: >-
    als aus bei beim durch mit nach über unter um vor bis ab ist sind war waren wird werden wurde wurden worden hat haben
    hatte hatten kann können konnte muss müssen soll sollen darf dürfen es er sie wir ich man sich uns dass ob wenn weil
    so auch noch nur aber dies diese dieser dieses diesem diesen was wer wen wem wessen wie wo wann warum weshalb wieso
    womit wonach woraus worauf wodurch wofür wozu worin wovon worum wobei welche welcher welches welchem welchen inwiefern
    inwieweit dann da hier dabei sowie bzw gibt
  request: >-
    klausel klauseln regelung regelungen geregelt regelt dokument dokumente formulierung beispiel finden finde zeige
    suche bitte basis handelt vorliegenden ergibt lässt bedeutet versteht nicht kein keine mehr sehr viel viele schon
    gegen solange während gilt geht kommt
  documents: vertrag vereinbarung schreiben dokument akte sache mandat projekt
  naming: zwischen gmbh ag kg co mbh ug se
