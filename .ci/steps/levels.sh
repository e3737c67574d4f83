# Every shipped level deals, has a solution that replays, and can be won at three seconds a move; packs get harder.
# seconds: 50
scripts/lianlian check levels --deals 3 --pace 3 --seconds inf --strict
