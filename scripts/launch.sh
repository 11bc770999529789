# shellcheck shell=dash
# shellcheck disable=SC2154 # The launcher that sources this sets the variables.
# What the launchers of a checkout and of an installed folder share. The JVM's options come from
# the Java package dev.cukecheck.cli.launcher. This only reuses its answer, to save a JVM's start.

fail() {
  echo "cukecheck: error: $1" >&2
  exit 2
}

# Java names files in the locale's encoding, so on Linux under LANG=C it opens none beyond ASCII.
use_utf8_locale() {
  if [ -d /proc/self ] && [ "$(locale charmap 2>&1)" != UTF-8 ]; then
    export LC_ALL=C.UTF-8
  fi
}

# Whether a folder, made if need be, is the user's own and writable. Code is loaded from it.
is_usable_cache() {
  [ -d "$1" ] || (umask 077 && mkdir -p "$1") 2>/dev/null
  [ -d "$1" ] && [ -O "$1" ] && [ -w "$1" ]
}

# Prints the file for the options of a command. Its name stands for all that they depend on.
options_file() {
  cache=${chosen_cache:-${XDG_CACHE_HOME:-${HOME:-/dev/null}/.cache}/cukecheck}
  [ -z "${cache##/*}" ] || cache=$PWD/$cache
  is_usable_cache "$cache" || return 0
  key=$(printf '%s\n' "$1" "$jar" "$java" "$chosen_cache" "${CI:+CI}" "$users_options" |
    cksum) || return 0
  printf '%s' "$cache/options-${key%% *}"
}

# Whether nothing that the saved options depend on was written, moved or restored since.
are_current() {
  [ -s "$1" ] && [ -s "$1.watched" ] || return 1
  watched=
  while read -r file; do watched=$watched$IFS$file; done <"$1.watched"
  # shellcheck disable=SC2086 # A list of lines.
  changed=$(find -L "$1" "$jar" "$java" $watched -prune -cnewer "$1.watched" 2>&1) &&
    [ -z "$changed" ]
}

# Prints a command's options, and saves them. The user's settings for every JVM do not apply to this
# one, since an agent or a log could print among the options. They may hold a password, so it is
# told of them in a variable: other users can see a command line.
ask_java() (
  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  export CUKECHECK_CACHE="$chosen_cache" CUKECHECK_JAVA_OPTS="$users_options"
  exec "$java" -Xlog:disable -XX:+DisplayVMOutputToStderr \
    -XX:-UsePerfData -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx64m \
    -cp "$jar" dev.cukecheck.cli.launcher.ShellOptions "$1" "$2" </dev/null
)

# Runs cukecheck. The caller sets java, jar, and chosen_cache to a folder or to nothing.
launch() {
  set -f
  # shellcheck disable=SC2086 # A list of words.
  own=$(printf '%s\n' ${CUKECHECK_JAVA_OPTS:-})
  users_options="$own ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}"
  IFS='
'
  saved=$(options_file "${1:-}")
  if are_current "$saved"; then
    options=$(cat "$saved")
  else
    options=$(ask_java "${1:-}" "$saved") ||
      fail "$java does not run on this machine. With Java 25 installed, use the archive that has no platform in its name."
  fi
  # shellcheck disable=SC2086 # Lists of lines. The user's own come last, so that they win.
  exec "$java" $options $own -cp "$jar" dev.cukecheck.cli.Main "$@"
}
