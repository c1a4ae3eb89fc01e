name: MEMORANDUM_OF_ASSOCIATION
about: the founding deed of a company
titles: [memorandum (and) (articles) of association, constitution (of), gesellschaftsvertrag, satzung,
         musterprotokoll, errichtung einer gesellschaft, عقد تأسيس, deed of incorporation|association|formation,
         founding deed, statuten, gründungsvertrag]
cues: [subscriber, capital, shares, witness, objects, liability of the members, wish to form, formed into a company,
       registered office, divided into, limited by shares, stammkapital, gegenstand des unternehmens, geschäftsanteil,
       firma, grundkapital, رأس المال, أغراض]
needs: [subscriber~, objects, gegenstand des unternehmens, أغراض]
fields:
  companyName:
    type: name
    about: the company's name
    finder: subject
    cues: [company|proposed|trade name, name of (the) company, name of the company is|shall|will (be) _,
           company's name is|shall|will (be) _, company is|shall|will (be) called|named|known (as) _,
           under the name (of) _, of association of _, firma (der) (gesellschaft) lautet _, führt die firma _,
           unter der firma _, firma, اسم الشركة, trade|trades|operate|operates as _, firmiert (unter|als) _,
           name ... is|be _]
    hints: [constitution of _, gesellschaftsvertrag|satzung der _]
  subscribers:
    type: names
    about: those who found the company and take its first shares, not witnesses or those who sign for them
    finder: subscribers
  shareCapital:
    type: amount
    about: the share capital as a sum of money, not a number of shares
    optional: true
    finder: capital
    cues: [(authorised|authorized|nominal|issued) (share) capital, capital ... is|be|of|at (fixed) (at) _,
           capital of _, stammkapital|grundkapital, stammkapital|grundkapital ... beträgt|von|auf _, رأس المال,
           رأس ... _, aktienkapital, aktienkapital ... beträgt|von _,
           _ (is) (the) (share|authorised|authorized) capital]
    hints: [aggregate|total (nominal) (value), capital ... _, _ divided into, par value ... total~ ... _,
            kapital ... _]
    unless: [paid up, increas~, minimum]
  objectsClause:
    type: text
    about: the whole of the company's objects, word for word
    finder: provision
    optional: true
    cues: [objects ... established|formed are (as) (follows), objects|purposes|purpose ... are|is|be (as) (follows),
           objects|object|purposes|purpose (of) (the) (company), these|following objects|purposes,
           company is|was formed|established, company exists, (business|licensed) activities|activity,
           carry on (the) business of, gegenstand des unternehmens (ist|sind), unternehmensgegenstand (ist),
           gegenstand|zweck der gesellschaft (ist|sind), أغراض الشركة, objects to be pursued ... incorporation (are),
           company ... (is) (being) formed|established|incorporated|organised|organized (in) (order) to,
           principal|main business|activity|activities (is|are), nature of (the) business (is),
           gesellschaft bezweckt, gesellschaftszweck (ist), exists to, nature of the business ... is,
           main|principal|sole object is]
    hints: [(general) (objects) (and) capacity and powers, (general) objects and powers, capacity, gegenstand, zweck,
            business of the company is|shall (be), what the company ... do|does, its business is|shall|will (be),
            business, activities, scope of business, company shall|will engage in, unternehmenszweck, tätigkeit]
