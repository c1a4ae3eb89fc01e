# Labels that announce a reference of any house style. Dots are optional and letter case does not matter.
labels:
  own:
    en: [our ref., our reference, our file, our file no., our matter, our matter no.]
    de: [unser zeichen, unsere zeichen, mein zeichen, unser az., unser aktenzeichen, unsere akte, kanzleizeichen, kanzlei-az.,
      kanzleiaktenzeichen, internes aktenzeichen, internes az.]
  their:
    en: [your ref., your reference, your file, their ref.]
    de: [ihr zeichen, ihre zeichen, ihr az., ihr aktenzeichen]
  file:
    en: [ref., ref. no., reference, reference no., reference number, matter, matter no., matter number, matter ref., matter id,
      client/matter, client-matter no., file no., file number, file ref., case no., case number, claim no., claim number,
      docket no., index no., civil action no.]
    de: [az., aktenzeichen, akte, akten-nr., aktennummer, geschäftszeichen, geschäftsnummer, geschäfts-nr., gz., mandat,
      mandatsnummer, mandats-nr., vorgang, vorgangsnummer, vorgangs-nr., zeichen, referenz, schadennummer, schaden-nr.,
      ur-nr., uvz-nr., urkundenrolle nr.]
  register:
    en: [company no., company number, registered no., registered number, registration no., registration number,
      registered with number, under number, with number, commercial licence no., trade licence no., trade license no.]
    de: [registernummer, firmenbuchnummer]

# References that are known by their shape. Each is a regular expression.
shapes:
  court:
    # Germany: chamber, register sign, number and year, as in "12 O 345/24" or "VIII ZR 1/20".
    - '(?:[SLB] )?(?:\d{1,4}[a-z]?|[IVX]{1,4}a?) (?!EUR|Nr|Abs|BGB|HGB|ZPO|Az|Akte|AZ|VO|RL)[A-Z][A-Za-z]{0,4}(?: \([A-Za-z]{1,5}\))? \d{1,6}/\d\d(?![\d/])'
    # England and Wales, and US federal courts.
    - '(?:BL|BR|CL|CR|HT|KB|QB|HC|IL|IP|PT|CA|AC|FL|LM|CH|CC|HP)-(?:19|20)\d\d-(?:[A-Z]{3}-)?\d{6}'
    - '\d:\d\d-(?:cv|cr|bk|mc|md)-\d{4,6}'
  register:
    - '(?:HR[AB]|GnR|GsR)\s?(?:Nr\.?\s?)?\d{2,7}(?: B\b)?'
    - 'FN \d{4,6} ?[a-z]'
    - 'CHE-\d{3}\.\d{3}\.\d{3}'
