# The threaded paths under ThreadSanitizer, and with thread creation failing.
# seconds: 50
# only: all
make -s BUILD="$WORK" races
