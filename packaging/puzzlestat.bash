# Bash completion for puzzlestat. It reads commands and flags from the program's own --help.
# shellcheck shell=bash

_puzzlestat() {
    local program=$1 current=$2 previous=$3 words command=()
    local commands='/^Every command/q; s/^  \([a-z][a-z0-9 ]*[a-z0-9]\)   *[a-zA-Z].*/\1/p'
    local listed
    listed=$("$program" --help 2>/dev/null | sed -n "$commands")

    if ((COMP_CWORD > 1)); then
        command=("${COMP_WORDS[1]}")
    fi
    if ((COMP_CWORD == 1)); then
        words="$(cut -d ' ' -f 1 <<<"$listed" | uniq) --help --version"
    elif [[ $'\n'$listed == *$'\n'"${command[0]} "* ]]; then
        if ((COMP_CWORD == 2)); then
            words=$(sed -n "s/^${command[0]} //p" <<<"$listed")
        else
            command+=("${COMP_WORDS[2]}")
        fi
    fi

    if [[ -z $words ]]; then
        case $previous in
        --rng) words='philox libc msvc' ;;
        --motion) words='slide step' ;;
        --freedom) words='any none horizontal vertical both' ;;
        --bins) words='original revised lengths' ;;
        --method) words='clopper-pearson wilson jeffreys agresti-coull wald anytime bonferroni
                         goodman quesenberry-hurst sison-glaz' ;;
        *) [[ $current == -* ]] && words=$("$program" "${command[@]}" --help 2>/dev/null |
            sed -n 's/^  \(-., \|    \)\(--[a-z-]*\).*/\2/p') ;;
        esac
    fi
    # With no match, `-o default` completes file names.
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _puzzlestat puzzlestat
