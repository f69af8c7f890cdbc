# The bases that most games use, to start a unit from. `models` is how many it has.
Troopers: {base: 25mm, height: 1.25, move: 6, models: 10}
Heavy troopers: {base: 32mm, height: 1.5, move: 6, models: 5}
Elites: {base: 40mm, height: 2, move: 5, models: 3}
Hero: {base: 40mm, height: 2, move: 6, models: 1}
Walker: {base: 60mm, height: 3.5, move: 8, models: 1}
Cavalry: {base: [60mm, 35mm], height: 2.25, move: 12, models: 5}
Bikes: {base: [75mm, 42mm], height: 1.75, move: 12, models: 3}
Beast: {base: [105mm, 70mm], height: 4, move: 10, models: 1}
Monster: {base: [120mm, 92mm], height: 6, move: 10, models: 1}
Tank: {hull: [115mm, 75mm], height: 2.5, move: 10, models: 1}
Regiment: {hull: [100mm, 80mm], height: 1.5, move: 5, models: 1}
