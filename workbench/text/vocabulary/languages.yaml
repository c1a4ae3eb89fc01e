# Frequent words of each language. A word of several languages is listed under each. The first wins a tie.
en: >
  the of and to in an is are was be been by for from with that this these which or not shall will would has have had
  it its any as at on we you your our they their please thanks thank dear regards attached also so if no me do a
  agreement date between
de: >
  der die das den dem des ein eine einer einen einem eines und oder nicht ist sind wird werden wurde hat haben von vom
  zu zum zur mit für auf aus bei nach über durch im am an in als auch dass sich sie wir ich ihr ihre uns wie bis so
  was will also es du bitte danke anbei sehr geehrte geehrter liebe lieber grüße grüßen herr frau vertrag datum zwischen
fr: >
  le la les de des du un une et est sont dans pour par sur avec que qui ne pas au aux ce cette en nous vous être ou a on
  se
es: el la los las de del un una y es son en para por con que no se al su sus este esta como a lo me
it: il lo la le gli di del della dei un una e è sono in per con che non si al alla nel questo da a se
nl: de het een en van in is zijn voor met dat die niet op aan te door wordt deze bij als was of
pt: o os as de do da dos das um uma e é são em para por com que não se ao no na a
ar: في من على إلى عن أن هذا هذه التي الذي أو مع لا بين تاريخ رقم الاسم
