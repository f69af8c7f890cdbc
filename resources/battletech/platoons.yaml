# The figures from which a platoon's .blk file is worked out.

# By <motion_type>. A motive that unit_types.yaml has no figures for gives its own.
motion_types:
  Leg: {motive: foot}
  Jump: {motive: jump}
  Motorized: {motive: motorized}
  Tracked: {motive: tracked}
  Wheeled: {motive: wheeled}
  Hover: {motive: hover}
  VTOL: &microcopter {motive: vtol, walk: 1, trooper_tons: 1.9, not_kept: [its flying MP]}
  Microcopter: *microcopter
  Microlite: {motive: vtol, walk: 1, trooper_tons: 1.4, not_kept: [its flying MP]}
  SCUBA: &divers {motive: scuba, walk: 1, trooper_tons: 0.135, not_kept: [its swimming MP]}
  UMU: *divers
  Motorized SCUBA: {motive: scuba, walk: 1, trooper_tons: 0.295, not_kept: [its swimming MP]}
  Submarine: {motive: submarine, walk: 0, trooper_tons: 0.9, not_kept: [its swimming MP]}
  Beast: {motive: beast, walk: 0, trooper_tons: 0, not_kept: ["the MP, weight and attacks of its beasts"]}

# Armour kits, with their spellings.
kits:
  - divisor: 1
    names:
      [Capellan Confederation Armor Kit (3050), LiaoKit, "Clothing, Fatigues/Civilian/Non-Armored",
       Fatigues, "Clothing, Leather/Synthetic Hide", ClothingLeather, Draconis Combine Infantry Kit,
       KuritaKit, Federated Suns Infantry Kit, DavionKit, "Flak, Standard", ISFlakStandard,
       Free Rasalhague Republic Infantry Kit, FRRKit, Free Worlds League Infantry Kit, Generic Infantry Kit,
       GenericKit, CanopianKit, Magistracy of Canopus Infantry Kit, Neo-Chainmail,
       Taurian Concordat/Calderon Infantry Kit, TaurianKit]
  - divisor: 1
    sneaks: true
    names:
      [DEST Infiltration Suit, DESTSuit, Sneak Suit (Camo), ISSneakSuitCamo, Sneak Suit (Camo/IR),
       ISSneakSuitCamoIRECM, Sneak Suit (Camo/IR/ECM), Sneak Suit (IR)]
  - divisor: 1
    encumbers: true
    names:
      ["Spacesuit, Combat"]
  - divisor: 2
    names:
      [Clan Armor Kit (All), ClanKit, ComStar Infantry Kit, ComstarKit, CLEnvironmentSuitMarine,
       "Environment Suit, Marine", ISEnvironmentSuitMarine,
       Lyran Alliance/Lyran Commonwealth (3060+) Infantry Kit, SteinerKit3060, Marian Hegemony Infantry Kit,
       "Myomer, Vest", SLDF Infantry Kit, WobKit, Word of Blake Infantry Kit]
  - divisor: 2
    encumbers: true
    names:
      ["Ballistic Plate, Standard", ISBallisticPlateStandard, "Environment Suit, Hostile",
       ISEnvironmentSuitHostile, Free Worlds League Infantry Kit (3035+), MarikKit3035]

# What each trooper's tools weigh.
extra_tons:
  anti_mech: 0.015
  specialization: {63: 0.1, 256: 0.05, 512: 0.05}  # by its bits: engineers, paramedics and paratroops

field_gun_tons:
  {AC/10: 12, AC/2: 6, AC/20: 14, AC/5: 8, Arrow IV: 15, Clan Arrow IV: 12, Clan Gauss Rifle: 12,
   Clan LB 10-X AC: 10, Clan LB 2-X AC: 5, Clan LB 20-X AC: 12, Clan LB 5-X AC: 7, Clan Rotary AC/2: 8,
   Clan Rotary AC/5: 10, Clan Ultra AC/10: 10, Clan Ultra AC/2: 5, Clan Ultra AC/20: 12,
   Clan Ultra AC/5: 7, Gauss Rifle: 15, HVAC/10: 14, Heavy Gauss Rifle: 18, Improved Gauss Rifle: 13,
   Improved Heavy Gauss Rifle: 20, LB 10-X AC: 11, LB 2-X AC: 6, LB 20-X AC: 14, LB 5-X AC: 8,
   Light AC/2: 4, Light AC/5: 5, Light Gauss Rifle: 12, Long Tom Cannon: 20, ProtoMech AC/2: 3.5,
   ProtoMech AC/4: 4.5, ProtoMech AC/8: 5.5, "Rifle (Cannon, Heavy)": 8, Rotary AC/2: 8,
   Rotary AC/5: 10, Silver Bullet Gauss Rifle: 15, Sniper: 20, Sniper Cannon: 15, Thumper: 15,
   Thumper Cannon: 10, Ultra AC/10: 13, Ultra AC/2: 7, Ultra AC/20: 15, Ultra AC/5: 9}
