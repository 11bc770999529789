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
  cksum <"$draft" >"$file.sum"
  mv -f "$draft" "$file"
}

# Whether a start-up cache still has its checksum; the JVM crashes on one that is damaged. Reading
# it all would slow each start, so that is done only after the file was written, moved or restored.
is_intact() {
  local file=$1 sum='' checked='' listing
  [[ -f $file && -f $file.sum ]] || return 1
  { read -r sum && read -r checked; } <"$file.sum" || true
  listing=$(LC_ALL=C ls -lnic "$file" | cksum)
  if [[ $checked != "$listing" || $file -nt $file.sum ]]; then
    [[ $sum == "$(cksum <"$file")" ]] || return 1
    printf '%s\n' "$sum" "$listing" >"$file.sum.$$" && mv -f "$file.sum.$$" "$file.sum"
  fi
}

# Runs cukecheck. The caller sets java_home, jar, examples, cache, and may_prepare to true or false.
launch() {
  local java=$java_home/bin/java key startup_cache
  # Standard output is for results, so the JVM's own remarks are off or go to standard error.
  local flags=(-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData
    --enable-native-access=ALL-UNNAMED -Dpicocli.disable.closures=true)
  if [[ "${CUKECHECK_JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" == *+Use*GC* ]]; then
    : # The user has chosen a collector.
  elif [[ ${1:-} == lsp ]]; then
    # The server lives for days beside an editor, so it keeps its pauses short and its young
    # generation small, and gives memory back while it is idle.
    flags+=(-XX:+UseG1GC -Xms256m -XX:MaxNewSize=128m -XX:GCTimeRatio=2 -XX:G1PeriodicGCInterval=60000
      -XX:TrimNativeHeapInterval=10000)
  else
    # Most objects either die at once or last the run, and all cores wait while they are moved.
    flags+=(-XX:+UseParallelGC -Xmn64m -XX:MaxTenuringThreshold=1)
  fi

  if is_usable_cache "$cache"; then
    flags+=("-Dcukecheck.cache=$cache")
    key=$(LC_ALL=C ls -lnL "$jar" "$java_home/lib/modules" | cksum)
    startup_cache=$cache/startup-${key%% *}.aot
    if is_intact "$startup_cache" || { $may_prepare && make_startup_cache "$startup_cache"; }; then
      [[ ! -s $startup_cache ]] || flags+=("-XX:AOTCache=$startup_cache")
    fi
  fi

  # Commands end before the optimizing compiler has paid for itself; the server does not.
  [[ ${1:-} == lsp ]] || flags+=(-XX:TieredStopAtLevel=1)

  set -f
  shopt -s execfail
  set +e
  # shellcheck disable=SC2086 # The user's options are a list of words.
  exec "$java" "${flags[@]}" ${CUKECHECK_JAVA_OPTS:-} -cp "$jar" dev.cukecheck.cli.Main "$@"
  fail "$java does not run on this machine ($OSTYPE, $HOSTTYPE). With Java 25 installed, use the archive that has no platform in its name."
}
