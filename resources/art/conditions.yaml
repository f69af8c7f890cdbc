# How BattleTech's conditions tint a map. A wash is a colour whose first two digits are its opacity.
light: {dusk: "#40803058", full_moon: "#561c40a8", moonless: "#70102680", pitch_black: "#84091458"}
fog: {light: "#38ccd3dc", heavy: "#60ccd3dc"}
fog_in_the_dark: {light: "#18ffffff", heavy: "#2cffffff"}  # thinner, so that the map can be read through both
weather:  # what falls, and how many marks of it each hex gets
  light_rain: [rain, 2]
  moderate_rain: [rain, 3]
  heavy_rain: [rain, 5]
  gusting_rain: [rain, 5]
  downpour: [rain, 7]
  light_snow: [snow, 3]
  moderate_snow: [snow, 5]
  heavy_snow: [snow, 9]
  snow_flurries: [snow, 6]
  sleet: [rain, 4]
  ice_storm: [snow, 7]
