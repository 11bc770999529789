# shellcheck shell=bash
# shellcheck disable=SC2154 # The launcher that sources this sets the variables.
# What the launchers of a checkout and of an archive share. It also runs on macOS's Bash 3.2.

fail() {
  echo "cukecheck: error: $1" >&2
  exit 2
}

# Java names files in the locale's encoding, so under LANG=C it could open none beyond ASCII.
use_utf8_locale() {
  local one_letter=$'\xc3\xa9'
  if [[ $OSTYPE == linux* && ${#one_letter} != 1 ]]; then
    export LC_ALL=C.UTF-8
  fi
}

# Whether a folder, made if need be, is the user's own and writable. Code is loaded from it.
is_usable_cache() {
  [[ -d $1 ]] || (umask 077 && mkdir -p "$1") 2>/dev/null
  [[ -d $1 && -O $1 && -w $1 ]]
}

# Records the classes that commands load. A failure leaves the file empty, and is not repeated.
make_startup_cache() {
  local file=$1 draft=$1.$$
  echo "cukecheck: preparing a faster start, once" >&2
  find "$cache" -name '*.aot*' -mtime +30 -exec rm -f {} +
  "$java" "${flags[@]}" "-XX:AOTCacheOutput=$draft" -cp "$jar" dev.cukecheck.cli.StartupTraining \
    "$examples" </dev/null >/dev/null 2>&1 || : >"$draft"
  mv -f "$draft" "$file"
}

# Runs cukecheck. The caller sets java_home, jar, examples, cache, and may_prepare to true or false.
launch() {
  local java=$java_home/bin/java key startup_cache
  # Standard output is for results, so the JVM's own remarks are off or go to standard error.
  local flags=(-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData
    --enable-native-access=ALL-UNNAMED -Dpicocli.disable.closures=true)
  if [[ "${CUKECHECK_JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" != *+Use*GC* ]]; then
    # Most objects either die at once or last the run, and all cores wait while they are moved.
    flags+=(-XX:+UseParallelGC -Xmn64m -XX:MaxTenuringThreshold=1)
  fi

  if is_usable_cache "$cache"; then
    flags+=("-Dcukecheck.cache=$cache")
    key=$(LC_ALL=C ls -lnL "$jar" "$java_home/lib/modules" | cksum)
    startup_cache=$cache/startup-${key%% *}.aot
    if [[ ! -e $startup_cache ]] && $may_prepare; then
      make_startup_cache "$startup_cache" || true
    fi
    if [[ -s $startup_cache ]]; then
      flags+=("-XX:AOTCache=$startup_cache")
    fi
  fi

  # Commands end before the optimizing compiler has paid for itself.
  flags+=(-XX:TieredStopAtLevel=1)

  set -f
  shopt -s execfail
  set +e
  # shellcheck disable=SC2086 # The user's options are a list of words.
  exec "$java" "${flags[@]}" ${CUKECHECK_JAVA_OPTS:-} -cp "$jar" dev.cukecheck.cli.Main "$@"
  fail "$java does not run on this machine ($OSTYPE, $HOSTTYPE). With Java 25 installed, use the archive that has no platform in its name."
}
