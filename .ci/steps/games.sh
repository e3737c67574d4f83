# Thousands of random actions on every shipped level: undo returns to the deal, and saving changes nothing.
# seconds: 90
# only: all
GAME_ACTIONS=2000 make -s specs SPECS=spec/game/random_spec.lua
