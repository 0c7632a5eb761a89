#!/bin/sh
# Marks every solitaire in a folder. From the project's root, after `make`:
#
#     sh docs/examples/mark.sh FOLDER
#
# A program is an executable file that takes a seed and a chunk size. Each gets one line, with its
# first failure. The exit code is 0 if all passed, 1 if any failed, and 2 if none could be marked.

# A win whose last pair lies across the seam, and a long loss. That leaves 14 cards, so its last
# heading cannot pass for the final list.
seeds="6399 2"
chunk_sizes="1 2 10 52"
seconds=${MARK_SECONDS:-10}

# Names and messages stay on one line, and cannot steer the terminal.
say() {
    printf '%s' "$1" | tr '[:cntrl:]' ' '
    echo
}

refuse() {
    say "mark.sh: $1" >&2
    exit 2
}

# Runs a program on a seed and a chunk size. If that goes wrong, says how and fails. It needs a
# subshell of its own.
mark_one_run() {
    exec 2> /dev/null # The shell would report a crash too.
    # The output goes to a file, since a pipe would hide how the program ended. The limit on its
    # size is at least 2 MiB, which is more than the checker takes.
    (
        ulimit -c 0
        ulimit -f 4096
        exec timeout -k 1 "$seconds" "$@" < /dev/null > "$output" 2>&1
    )
    status=$?
    if [ "$(wc -c < "$output")" -gt 1048576 ]; then
        echo "It printed over 1 MiB, as a loop that never ends does."
    elif [ $status -eq 124 ] || [ $status -eq 137 ]; then
        echo "It did not end within $seconds s, or was killed."
    elif [ $status -gt 128 ] && signal=$(kill -l $status); then
        echo "It crashed, with the signal $signal."
    elif [ $status -ne 0 ]; then
        echo "It ended with the exit code $status."
    else
        ./Proj2 "$2" "$3" --check - < "$output" 2>&1
        return
    fi
    return 1
}

mark_program() {
    for seed in $seeds; do
        for size in $chunk_sizes; do
            if ! cause=$(mark_one_run "$1" "$seed" "$size"); then
                say "${1##*/}: FAILED on seed $seed at chunk size $size. ${cause#Proj2: }"
                return 1
            fi
        done
    done
    say "${1##*/}: passed"
}

[ $# -eq 1 ] || refuse "give one folder of programs, as in: sh docs/examples/mark.sh submissions"
[ -d "$1" ] || refuse "\"$1\" is not a folder"
[ -f Proj2 ] && [ -x Proj2 ] || refuse "./Proj2 is not built. Run make, and this, in the project's root"
command -v timeout > /dev/null || refuse "the command timeout is missing. It is in GNU coreutils"
case $seconds in 0* | *[!0-9]*) refuse "MARK_SECONDS must be a whole number from 1 up" ;; esac
case $1 in /*) folder=$1 ;; *) folder=./$1 ;; esac

output=$(mktemp) || refuse "cannot make a temporary file"
trap 'rm -f "$output"' EXIT
trap 'exit 130' HUP INT TERM

result=
for program in "$folder"/*; do
    if [ -f "$program" ] && [ -x "$program" ]; then
        mark_program "$program" || result=1
        result=${result:-0}
    elif [ -e "$program" ] || [ -L "$program" ]; then
        say "mark.sh: skipped \"${program##*/}\", which is not an executable file" >&2
    fi
done
[ -n "$result" ] || refuse "\"$1\" has no program. Each must be an executable file in that folder"
exit "$result"
