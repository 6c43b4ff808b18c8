# shellcheck shell=sh
# Finds Java and starts Hazumi with it. Both the checkout's ./hazumi and the archive's bin/hazumi source this.

fail() {
  printf 'hazumi: %s\n' "$1" >&2
  exit 1
}

java=${JAVA_HOME:+$JAVA_HOME/bin/}java

# In an ASCII or uninstalled locale, the JVM can open no file whose path has other characters.
case $(locale charmap 2>&1) in
  *ANSI_X3* | *ASCII* | *locale*) export LC_ALL=C.UTF-8 ;;
esac

# require_java WHAT [MODULE]: stops unless Java is 25 or later and has the module.
require_java() {
  "$java" --list-modules 2>/dev/null | grep -Eq "^${2:-java.base}@(2[5-9]|[3-9][0-9])" ||
    fail "$1 25 or later is needed, and '$java' is not one. Install it (https://adoptium.net), or point JAVA_HOME at it."
}

# Class-data sharing shortens the start-up. The archive fits one JVM and one set of jars, so it is named after both, and
# is made by a trial export. Where that cannot be done, Hazumi only starts more slowly.
# prepare_archive LIB CACHE: sets $archive.
prepare_archive() {
  # shellcheck disable=SC2012 # The listing is only summed.
  key=$(ls -lLi "$(command -v "$java")" "$1" 2>&1 | cksum)
  archive=$2/${key% *}.jsa
  [ ! -e "$archive" ] || return 0
  require_java Java
  (
    mkdir -p "$2" && trial=$(mktemp -d "$2/trial.XXXXXX") || exit
    # picocli's classes are for Java 5. They stay out of an AOT cache, and out of an archive whose @cp lines link them.
    "$java" -XX:DumpLoadedClassList="$trial/loaded" -cp "$1/*" dev.hazumi.cli.Main \
      export hero --set seed=1 -o "$trial/hero.html" &&
      grep -v '^@cp' "$trial/loaded" >"$trial/classes" &&
      "$java" -Xshare:dump -XX:SharedClassListFile="$trial/classes" -XX:SharedArchiveFile="$trial/archive" \
        -XX:ErrorFile="$trial/crash" -cp "$1/*" || rm -f "$trial/archive"
    [ -e "$trial/archive" ] || : >"$trial/archive"
    rm -f "$2"/*.jsa
    mv -f "$trial/archive" "$archive"
    rm -rf "$trial"
  ) </dev/null >/dev/null 2>&1 || :
}

# launch LIB CACHE ARGUMENT...
launch() {
  lib=$1
  prepare_archive "$1" "$2"
  shift 2
  set -f -- -cp "$lib/*" dev.hazumi.cli.Main "$@"
  # shellcheck disable=SC2086 # JAVA_OPTS holds several words.
  set -- ${JAVA_OPTS-} "$@"
  # Huge pages take a third off a step of 100,000 balls. Only Java on Linux knows the option.
  [ ! -d /sys/kernel/mm/transparent_hugepage ] || set -- -XX:+UseTransparentHugePages "$@"
  [ ! -s "$archive" ] || set -- -XX:SharedArchiveFile="$archive" "$@"
  # Only a terminal gets a progress bar.
  if [ -t 2 ]; then terminal=true; else terminal=false; fi
  # The JVM would log to standard output, as it does when the archive does not fit.
  # With less inlining the compiler is done sooner, which takes a tenth off a run of a few seconds.
  exec "$java" -Xlog:disable -XX:-UsePerfData -XX:FreqInlineSize=120 -Dhazumi.terminal="$terminal" "$@"
}
