# Cues for finding organisations and people. Lists of words are separated by white space.

# Spellings of a legal form that in capitals mean something else.
not_in_capitals: [S.p.A., eG, ApS, Oy, e.K., e.V.]

# Words that may stand inside the name of an organisation without a capital.
joiners: "& + and und of für for de du la van von am im"

# Capitalised words that stand before a name and are no part of it.
before_name:
  en: >-
    the a an this that these those our your their its his her we i you it they between and by with from to for of in on at as if
    or but whereas dear re fw fwd cc attn attention subject client clients seller sellers buyer purchaser vendor supplier customer
    landlord tenant lessor lessee licensor licensee lender borrower guarantor employer employee claimant defendant plaintiff
    respondent applicant appellant party parties agreement contract amendment addendum exhibit schedule annex appendix name
    signed signature executed dated date title company each any all such said neither either both when where while after before
    under upon per via please further however therefore now witness whereof among amongst against v vs versus matter project
    draft confidential including includes is are shall will not no yes also then since because although unless until regarding
    director ceo cfo president officer secretary chairman counsel invoice page copyright hereinafter thereof
  de: >-
    der die das den dem des ein eine einer eines einem einen diese dieser dieses unsere unser unserer ihre ihr ihrer seine wir ich
    sie es zwischen und durch mit von vom an für in im bei gegen zu zur zum als wenn oder aber da auch nach vor laut aus betreff
    betr aw wg firma fa mandant mandantin mandantschaft kläger klägerin beklagte beklagter beklagten antragsteller antragstellerin
    antragsgegner antragsgegnerin verkäufer verkäuferin käufer käuferin vermieter vermieterin mieter mieterin arbeitgeber
    arbeitgeberin arbeitnehmer arbeitnehmerin auftraggeber auftraggeberin auftragnehmer auftragnehmerin schuldner schuldnerin
    gläubiger gläubigerin darlehensgeber darlehensgeberin darlehensnehmer darlehensnehmerin gesellschafter gesellschafterin
    geschäftsführer geschäftsführerin geschäftsführung vorstand aufsichtsrat gegner gegnerin gegenseite vertrag vereinbarung anlage
    name datum unterschrift akte sache sachen projekt entwurf rechnung seite kanzlei schreiben herr herrn frau empfänger absender
    zielgesellschaft komplementärin insolvenzverfahren vermögen kunde kundin lieferant lieferantin angebot stellungnahme

# A name made only of these words is a description: "a Delaware Corporation".
generic: >-
  delaware nevada california texas florida york new jersey ohio illinois georgia virginia washington massachusetts maryland
  pennsylvania colorado minnesota michigan utah oregon arizona ontario english german swiss dutch french irish general business
  private public surviving parent holding deutsche deutschen deutscher

# Words that many organisations have in their names, and that tell none from another.
descriptive: >-
  holding holdings group international global services solutions systems technologies technology industries enterprises partners
  partner capital management investments properties trading consulting software bank europe germany company associates and the for com www
  gruppe gesellschaft verwaltung verwaltungs beteiligungs beteiligung immobilien logistik bau technik handel vertrieb deutschland
  versicherung versicherungen söhne kollegen für rechtsanwälte rechtsanwältinnen rechtsanwalt anwälte kanzlei anwaltskanzlei
  rechtsanwaltskanzlei rechtsanwaltsgesellschaft sozietät solicitors attorneys lawyers law legal

# A law firm needs no legal form: one of these words opens or closes its name.
law_firm_opening: Kanzlei Anwaltskanzlei Rechtsanwaltskanzlei Sozietät Rechtsanwälte Rechtsanwältinnen
law_firm_closing: Rechtsanwälte Rechtsanwältinnen Solicitors Attorneys Advocates

# Institutions whose name is one of these words and a place: "Landgericht Köln".
institutions:
  court:
    leading: [Amtsgericht, Landgericht, Oberlandesgericht, Arbeitsgericht, Landesarbeitsgericht, Verwaltungsgericht,
      Oberverwaltungsgericht, Verwaltungsgerichtshof, Sozialgericht, Landessozialgericht, Finanzgericht, Bezirksgericht,
      Handelsgericht, County Court at, Crown Court at, District Court of, Superior Court of, Supreme Court of]
    alone: [Kammergericht, Bundespatentgericht, High Court of Justice, Court of Appeal, Employment Appeal Tribunal,
      Employment Tribunal, First-tier Tribunal, Upper Tribunal, Technology and Construction Court, Commercial Court,
      Court of Chancery, London Court of International Arbitration]
  authority:
    leading: [Finanzamt, Hauptzollamt, Staatsanwaltschaft, Landratsamt, Regierungspräsidium, Bezirksregierung, Bezirksamt,
      Jobcenter, Agentur für Arbeit, Polizeipräsidium, Gewerbeaufsichtsamt]
    alone: [Bundeskartellamt, Bundesnetzagentur, Bundesanstalt für Finanzdienstleistungsaufsicht, Deutsches Patent- und Markenamt,
      Deutsche Rentenversicherung, HM Revenue & Customs, HM Revenue and Customs, HM Land Registry, Financial Conduct Authority,
      Competition and Markets Authority, Information Commissioner's Office, Securities and Exchange Commission,
      Federal Trade Commission, Internal Revenue Service, European Commission]
place_prefixes: Bad Sankt St. New Neu San Los

# What stands before a person's name. Academic titles are also dropped when names are compared.
address: >-
  Mr Mrs Ms Miss Mx Sir Dame Lord Lady Judge Justice Herr Herrn Frau Hr Fr Eheleute Rechtsanwalt Rechtsanwältin RA RAin Notar
  Notarin Richter Richterin Steuerberater Steuerberaterin StB Zeuge Zeugin Zeugen
titles: Dr Prof Professor Professorin Dipl Ing Kfm Mag med jur iur rer nat pol phil Dipl.-Ing Dr.-Ing Dipl.-Kfm
suffixes: LL.M LLM MBA PhD Ph.D KC QC Esq Jr Sr
particles: von van de der den zu zur ten ter di da del della du le la al el bin ibn

# Capitalised words that follow a name or a given name and are no surname.
after_name: >-
  street road avenue lane square house court straße strasse str platz weg allee tel telefon fax email e-mail mobil partner partnerin
  associate solicitor barrister managing senior chief vice head legal president kollege kollegin vorsitzende vorsitzender
  fachanwalt fachanwältin gesendet sent geb january february march april june july august september october november december

given_names: >-
  Aaron Abdul Abdullah Abigail Achim Adam Adrian Agnes Agnieszka Ahmad Ahmed Aisha Alan Albert Albrecht Alex Alexander Alexandra
  Alfred Ali Alice Alicia Alina Alison Alistair Amanda Amelia Amelie Amina Amir Amit Amy Ana Andre André Andrea Andreas Andrew
  Andrzej Angela Angelika Anika Anita Anja Anke Ann Anna Anne Annegret Annette Annika Anthony Antje Anton Antonia Antonio Arjun
  Armin Arne Arnold Arthur Astrid Axel Aylin Ayse Ayşe Barbara Barry Bastian Beate Beatrice Ben Benedikt Benjamin Bernard Bernd
  Bernhard Bettina Betty Bianca Birgit Björn Bob Bodo Boris Brenda Brian Brigitte Britta Bruce Bruno Burkhard Callum Carina Carl
  Carla Carlos Carmen Carol Carola Carolin Caroline Carsten Catherine Cem Charles Charlotte Chloe Chris Christa Christian Christiane
  Christina Christine Christoph Christopher Claire Clara Clare Claudia Claus Clemens Colin Constanze Cordula Corinna Cornelia Craig
  Cynthia Dagmar Daniel Daniela David Deborah Denis Denise Deniz Dennis Derek Detlef Diana Diane Diego Dieter Dietmar Dietrich Dirk
  Dmitri Dominic Dominik Donald Donna Doris Dorothea Dorothy Douglas Duncan Eberhard Eckhard Edith Edward Eleanor Elena Elias Elif
  Elisabeth Elizabeth Elke Ella Ellen Emil Emilia Emily Emma Emre Eric Erich Erik Erika Ernst Erwin Esther Ethan Eugen Eva Evelyn
  Fabian Farah Fatima Fatma Felix Ferdinand Finn Fiona Florian Frances Francesca Francesco Francis Frank Franz Franziska Frauke
  Frederick Frederik Friederike Friedrich Fritz Gabriel Gabriele Gareth Gary Gavin Gemma Geoffrey Georg George Gerald Gerd Gerda
  Gerhard Gernot Gertrud Gesa Gillian Giovanni Gisela Giulia Giuseppe Gordon Grace Graham Gregor Gregory Greta Gudrun Guido Günter
  Günther Gustav Hakan Hanna Hannah Hannelore Hannes Hans Harald Harold Harriet Harry Hartmut Hassan Heather Heidi Heike Heiko
  Heiner Heinrich Heinz Helen Helena Helene Helga Helmut Hendrik Henning Henrik Henrike Henry Herbert Hermann Hildegard Hiroshi
  Holger Horst Howard Hubert Hugh Hugo Ian Ibrahim Igor Ilse Imke Imogen Ina Ines Inga Inge Ingeborg Ingo Ingrid Irene Irina Iris
  Irmgard Isaac Isabel Isabella Isabelle Ivan Jack Jacob Jacqueline Jacques Jakob James Jan Jana Jane Janet Janina Jasmin Jason
  Javier Jean Jeffrey Jennifer Jens Jeremy Jessica Joachim Joan Joanna Joanne Jochen Joe Johann Johanna Johannes John Jonas
  Jonathan Jörg Jorge Jörn Jose José Josef Joseph Josephine Joshua Juan Judith Julia Julian Juliane Julie Julius Jürgen Justin
  Jutta Kai Karen Karin Karl Karsten Katarzyna Kate Katharina Katherine Kathleen Kathrin Kathryn Katja Katrin Keith Kelly Kenneth
  Kerstin Kevin Khalid Kilian Kimberly Kirsten Klara Klaus Konrad Konstantin Kristin Kristina Kurt Lara Larry Lars Laura Lauren
  Lawrence Layla Lea Leila Lena Lennart Leo Leon Leonard Leonie Leyla Liam Lina Linda Lisa Lorenz Lothar Louis Louise Luca Lucas
  Lucy Ludwig Luis Luisa Luise Lukas Luke Lutz Lydia Magdalena Maike Maja Malcolm Malte Manfred Manuel Manuela Marc Marcel Marco
  Marcus Mareike Marek Maren Margaret Margarete Margit Maria Marianne Marie Marina Mario Marion Marius Mark Markus Marlene Marta
  Martha Martin Martina Mary Mathias Matteo Matthew Matthias Max Maximilian Maya Megan Mehmet Meike Melanie Melissa Merle Mia
  Michael Michaela Michelle Miguel Mike Miriam Mohamed Mohammad Mohammed Monica Monika Moritz Muhammad Murat Mustafa Nadia Nadine
  Nadja Nancy Naomi Natalia Natalie Nathan Neil Nicholas Nico Nicola Nicolas Nicole Nigel Niklas Nikolaus Nils Nina Noah Nora
  Norbert Olaf Ole Olga Oliver Olivia Omar Oscar Oskar Otto Owen Pablo Pamela Paolo Pascal Patricia Patrick Paul Paula Pavel Pedro
  Peter Petra Philip Philipp Philippa Philippe Pia Pierre Piotr Priya Rachel Rahul Rainer Raj Rajesh Ralf Ralph Ramona Raphael Ravi
  Raymond Rebecca Regina Reiner Reinhard Reinhold Renate René Richard Rita Robert Roberto Robin Roger Roland Rolf Roman Ronald Rosa
  Rosemarie Rüdiger Rudolf Rupert Russell Ruth Ryan Sabine Sabrina Sally Sam Samantha Samir Samira Samuel Sandra Sanjay Sara Sarah
  Sascha Saskia Scott Sean Sebastian Selin Sergei Sharon Siegfried Sigrid Silke Silvia Simon Simone Siobhan Sofia Sonja Sophia
  Sophie Sören Stefan Stefanie Steffen Stephan Stephanie Stephen Steve Steven Stuart Susan Susanne Sven Svenja Sylvia Tanja Tariq
  Tatjana Teresa Theo Theodor Theresa Thomas Thorsten Till Tim Timo Timothy Tina Tobias Tom Tomasz Torben Torsten Udo Ulf Ulrich
  Ulrike Ursula Ute Uwe Valentin Valerie Vanessa Vera Verena Veronika Victor Victoria Viktor Viktoria Vincent Vladimir Volker Walter
  Waltraud Wei Wendy Werner Wiebke Wilfried Wilhelm William Winfried Wolfgang Wolfram Yasmin Yuki Yusuf Yvonne Zeynep Zoe
