# Legal systems by their English name; after a colon come other names and adjectives.
# A state or province wins over the country that is named with it.
states: >
  Alabama; Alaska; Arizona; Arkansas; California; Colorado; Connecticut; Delaware; Florida; Georgia; Hawaii; Idaho; Illinois;
  Indiana; Iowa; Kansas; Kentucky; Louisiana; Maine; Maryland; Massachusetts; Michigan; Minnesota; Mississippi; Missouri;
  Montana; Nebraska; Nevada; New Hampshire; New Jersey; New Mexico; New York; North Carolina; North Dakota; Ohio; Oklahoma;
  Oregon; Pennsylvania; Rhode Island; South Carolina; South Dakota; Tennessee; Texas; Utah; Vermont; Virginia; Washington;
  West Virginia; Wisconsin; Wyoming; District of Columbia: Washington D.C., Washington DC; Puerto Rico;
  Alberta; British Columbia; Manitoba; New Brunswick; Newfoundland; Nova Scotia; Ontario; Quebec: Québec; Saskatchewan;
  New South Wales; Queensland; South Australia; Tasmania; Victoria; Western Australia;
  England and Wales: England & Wales; England: English, englisch; Scotland: Scots, Scottish, schottisch; Northern Ireland;
  Hong Kong: Hongkong; Macau; Dubai; Abu Dhabi; DIFC: Dubai International Financial Centre; ADGM: Abu Dhabi Global Market
countries: >
  United States: USA, U.S.A., Vereinigte Staaten; United Kingdom: Great Britain, UK; Canada: Canadian; Australia: Australian;
  Germany: German, Deutschland, deutsch, Bundesrepublik; Austria: Austrian, Österreich, österreichisch;
  Switzerland: Swiss, Schweiz, schweizerisch; Liechtenstein; France: French, Frankreich, französisch; Italy: Italian, Italien, italienisch;
  Spain: Spanish, Spanien, spanisch; Portugal: Portuguese; Netherlands: Dutch, Niederlande, niederländisch;
  Belgium: Belgian, Belgien, belgisch; Luxembourg: Luxemburg, luxemburgisch; Ireland: Irish, Irland, irisch;
  Denmark: Danish, Dänemark, dänisch; Sweden: Swedish, Schweden, schwedisch; Norway: Norwegian, Norwegen; Finland: Finnish; Iceland;
  Poland: Polish, Polen, polnisch; Czech Republic: Czech; Slovakia; Hungary: Hungarian; Romania; Bulgaria; Croatia; Slovenia; Serbia;
  Greece: Greek; Cyprus; Malta; Estonia; Latvia; Lithuania; Ukraine; Russia: Russian; Turkey: Turkish, Türkiye; Kazakhstan; Monaco;
  Israel: Israeli; United Arab Emirates: UAE; Saudi Arabia; Qatar; Bahrain; Kuwait; Oman; Jordan; Lebanon; Egypt; Morocco;
  South Africa; Nigeria; Kenya; Ghana; Mauritius; Seychelles; India: Indian; Pakistan; Bangladesh; Sri Lanka;
  China: PRC, P.R.C., Chinese; Taiwan: R.O.C.; Japan: Japanese; Korea: Korean; Singapore; Malaysia; Indonesia; Thailand;
  Vietnam; Philippines; New Zealand; Papua New Guinea; Brazil: Brazilian; Mexico: Mexican; Argentina; Chile; Colombia; Peru; Uruguay;
  Venezuela; Panama; Costa Rica; Cayman Islands; British Virgin Islands; Bermuda; Bahamas; Barbados; Jersey; Guernsey;
  Isle of Man; Gibraltar; Marshall Islands
