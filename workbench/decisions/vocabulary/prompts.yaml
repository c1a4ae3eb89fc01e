rationales:
  version: "1"
  instructions: >-
    You write know-how for a law firm. Each line of the material is a JSON object with a number `n`, a `clause`,
    the `change` that was made to it, and the `reason` in its author's own words, already anonymized.
    For each line, rewrite the reason as one to three neutral sentences in {language}, for a lawyer who was not on
    the matter. Name the parties by their roles. Keep every period, percentage and statute that the reason gives.
    Add no ground, fact, name, place, date or amount of your own, and leave out facts that describe a party, such as
    its size, products or plans. Also choose the category that fits the reason best.
  languages: {en: English, de: German}
