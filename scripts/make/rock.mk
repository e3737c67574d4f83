# `make rock` packs the last commit as a source rock, beside a rockspec that fetches it from ROCK_URL.

ROCK_URL ?= git+file://$(CURDIR)
ROCKSPEC = lianlian-dev-1.rockspec

.PHONY: rock afresh
# What the rockspec builds, since the last build may have been for another Lua. As two goals, `clean all` would run side
# by side under -j.
afresh: clean
	+@$(MAKE) all

rock:
	@mkdir -p $(BUILD)/rock
	sed 's|^source = .*|source = { url = "$(ROCK_URL)" }|' $(ROCKSPEC) >$(BUILD)/rock/$(ROCKSPEC)
	cd $(BUILD)/rock && luarocks pack $(ROCKSPEC)
