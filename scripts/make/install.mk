# `make install` and `make uninstall`, with PREFIX and DESTDIR. The rockspec calls this too, with its own folders.

PREFIX ?= /usr/local
LUA_VERSION ?= $(shell $(LUA) -e 'print((_VERSION:gsub("Lua ", "")))')
BINDIR ?= $(PREFIX)/bin
LUADIR ?= $(PREFIX)/share/lua/$(LUA_VERSION)
LIBDIR ?= $(PREFIX)/lib/lua/$(LUA_VERSION)

# Copies the files under a folder, with modes that do not depend on the checkout's or on the umask.
install_tree = (cd $(1) && find . -type d -exec sh -c 'install -d "$$0/$$1"' "$(2)" {} \; && \
  find . -type f -exec sh -c 'install -m 644 "$$1" "$$0/$$1"' "$(2)" {} \;)
from_root = $(if $(filter /%,$(firstword $(1))),,$(CURDIR)/)$(1)

.PHONY: install uninstall
install: all
	@echo "installing in $(DESTDIR)$(BINDIR), $(DESTDIR)$(LUADIR) and $(DESTDIR)$(LIBDIR)"
	@install -d "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(LUADIR)/lianlian" "$(DESTDIR)$(LIBDIR)/lianlian/tools"
	@# A module that another release left behind could hide one of these. Levels stay, since some may be the user's.
	@cd "$(DESTDIR)$(LUADIR)/lianlian" && find . -path ./levels -prune -o -name '*.lua' -exec rm {} +
	@install -m 755 $(BUILD)/lianlian/core.so "$(DESTDIR)$(LIBDIR)/lianlian"
	@install -m 755 $(BUILD)/lianlian/tools/native.so "$(DESTDIR)$(LIBDIR)/lianlian/tools"
	@$(call install_tree,lua/lianlian,$(call from_root,$(DESTDIR)$(LUADIR))/lianlian)
	@$(call install_tree,levels,$(call from_root,$(DESTDIR)$(LUADIR))/lianlian/levels)
	@{ echo "#!$$(command -v $(LUA))"; sed 1d scripts/lianlian; } >$(BUILD)/lianlian-command
	@install -m 755 $(BUILD)/lianlian-command "$(DESTDIR)$(BINDIR)/lianlian"

uninstall:
	rm -rf "$(DESTDIR)$(BINDIR)/lianlian" "$(DESTDIR)$(LUADIR)/lianlian" "$(DESTDIR)$(LIBDIR)/lianlian"
