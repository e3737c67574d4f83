# lianlian.tools.native: the judge and the benchmarks' baseline, which only commands load.
#   make fuzz-judge FUZZ_SECONDS=600    the judge under libFuzzer, ASan and UBSan (needs clang)
#   make bench-signature                records the signature anew, after a deliberate change of answers

TOOLS := $(call objects,src/tools/*.c src/tools/*/*.c)
FUZZ_SECONDS ?= 20

all: $(BUILD)/lianlian/tools/native.so

$(BUILD)/lianlian/tools/native.so: $(TOOLS) $(ENGINE)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^

JUDGE_SOURCES = $(wildcard src/tools/judge/*.c) \
  $(addprefix src/engine/,base/arena.c cpu.c flood.c link.c occupancy.c path.c word_links.c)

$(BUILD)/fuzz-judge: spec/tools/fuzz_judge.c $(JUDGE_SOURCES) $(wildcard src/tools/judge/*.h src/engine/*.h)
	@mkdir -p $(@D)
	clang -std=c11 -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -Isrc -o $@ $(filter %.c,$^)

.PHONY: fuzz-judge bench-signature
fuzz-judge: $(BUILD)/fuzz-judge
	@mkdir -p $(BUILD)/judge-corpus
	$< -seed=$(or $(SEED),1) -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=20 -rss_limit_mb=1024 -verbosity=0 \
	  -print_final_stats=1 -artifact_prefix=$(BUILD)/ $(BUILD)/judge-corpus spec/tools/corpus

bench-signature: all
	BUILD=$(BUILD) $(LUA) scripts/lianlian bench signature | awk '$$1 == "signature" { print $$2 }' >spec/bench/signature.txt
