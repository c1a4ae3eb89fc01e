# What OCR makes of the OCR-B characters of a machine-readable zone.
look_alikes: {<: "«‹〈＜≤く", I: "|!ΙІ", A: ΑА, B: ΒВ, C: С, E: ΕЕ, H: ΗН, K: ΚК, M: ΜМ, "N": Ν, O: ΟО, P: ΡР, T: ΤТ, X: ΧХ, "Y": ΥУ, Z: Ζ}
letter_for_digit: {O: "0", Q: "0", D: "0", U: "0", I: "1", L: "1", Z: "2", A: "4", S: "5", G: "6", T: "7", B: "8"}
digit_for_letter: {"0": O, "1": I, "2": Z, "4": A, "5": S, "6": G, "7": T, "8": B}
letters_for_filler: KCELSX
sex: {M: M, F: F, X: X, H: M, "N": M, W: M, E: F, P: F, "1": F, "7": F}
# Characters that are taken for each other, in the zone or in print.
alike: [O0, Q0, D0, OD, OQ, I1, L1, Z2, S5, S8, G6, B8, A4, T7, K<, C0, C6, "08", "38", "68", "56", "17", "09", S3, EF,
        PF, PR, MN, MH, UV, U0, I7, Z7, J1, IJ, IT, R8, "58", "69", GS]
# In a name, the first letter in the zone against the second in print: the print is the likelier.
print_wins: [DO, QO, HM, HN, NM, WM, VY, LI, TI, FE, CG, BR, PR]
# Doc 9303, part 3, section 6: the letters that a state may spell out.
spelled_out: {Ä: AE, Å: AA, Æ: AE, Ö: OE, Ø: OE, Ü: UE, ẞ: SS, Þ: TH, Ĳ: IJ, Œ: OE}
# ISO 3166-1 alpha-3, and the codes that Doc 9303 adds.
states: >-
  ABW AFG AGO AIA ALA ALB AND ARE ARG ARM ASM ATA ATF ATG AUS AUT AZE BDI BEL BEN BES BFA BGD BGR BHR BHS BIH BLM BLR
  BLZ BMU BOL BRA BRB BRN BTN BVT BWA CAF CAN CCK CHE CHL CHN CIV CMR COD COG COK COL COM CPV CRI CUB CUW CXR CYM CYP
  CZE DEU DJI DMA DNK DOM DZA ECU EGY ERI ESH ESP EST ETH FIN FJI FLK FRA FRO FSM GAB GBR GEO GGY GHA GIB GIN GLP GMB
  GNB GNQ GRC GRD GRL GTM GUF GUM GUY HKG HMD HND HRV HTI HUN IDN IMN IND IOT IRL IRN IRQ ISL ISR ITA JAM JEY JOR JPN
  KAZ KEN KGZ KHM KIR KNA KOR KWT LAO LBN LBR LBY LCA LIE LKA LSO LTU LUX LVA MAC MAF MAR MCO MDA MDG MDV MEX MHL MKD
  MLI MLT MMR MNE MNG MNP MOZ MRT MSR MTQ MUS MWI MYS MYT NAM NCL NER NFK NGA NIC NIU NLD NOR NPL NRU NZL OMN PAK PAN
  PCN PER PHL PLW PNG POL PRI PRK PRT PRY PSE PYF QAT REU ROU RUS RWA SAU SDN SEN SGP SGS SHN SJM SLB SLE SLV SMR SOM
  SPM SRB SSD STP SUR SVK SVN SWE SWZ SXM SYC SYR TCA TCD TGO THA TJK TKL TKM TLS TON TTO TUN TUR TUV TWN TZA UGA UKR
  UMI URY USA UZB VAT VCT VEN VGB VIR VNM VUT WLF WSM YEM ZAF ZMB ZWE
  D GBD GBN GBO GBP GBS RKS EUE UNO UNA UNK XBA XIM XCC XCE XCO XEC XPO XES XMP XOM XDC XXA XXB XXC XXX ANT NTZ UTO
