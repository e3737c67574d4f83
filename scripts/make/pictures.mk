# `make pictures` draws the manual's pictures of boards again.

.PHONY: pictures
pictures: all
	BUILD=$(BUILD) $(LUA) scripts/lianlian render docs/samples/courtyard.lua --seed 3 --solution --bare \
	  --out docs/images/solution.svg
	BUILD=$(BUILD) $(LUA) scripts/lianlian render campaign --columns 6 --out docs/images/campaign.svg
	BUILD=$(BUILD) $(LUA) scripts/lianlian render docs/samples/garden.lua --seed 7 --link 2,1,1,7 \
	  --out docs/images/garden.svg
