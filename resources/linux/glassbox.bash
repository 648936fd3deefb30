# shellcheck shell=bash
# Bash completion for glassbox. It reads the program's own help, so it cannot fall behind it.

_glassbox() {
    local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local command=() help usage choices

    case $before in
    --file | --solution | --starter | --output | --key | --trace) compopt -o default 2>/dev/null; return ;;
    --data-dir) compopt -o dirnames 2>/dev/null; return ;;
    esac

    if [[ $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} != -* ]]; then
        command=("${COMP_WORDS[@]:1:(COMP_CWORD > 2 ? 2 : 1)}")
    fi
    help=$("$program" "${command[@]}" --help 2>/dev/null)
    # A whole command's help starts with its name and its arguments, and those come before its options.
    usage=$(sed -n '1 { /^glassbox / { s/ \[*--.*//; p } }' <<<"$help")

    if [[ $before == --* ]] && grep -q -- "^  $before " <<<"$help"; then
        choices=$(sed -n "/^  $before .*|/ { s/^  $before //; y/|/ /; p }" <<<"$help")
    elif [[ $word != -* && $usage == *FOLDER* ]]; then
        compopt -o dirnames 2>/dev/null
    elif [[ $word != -* && $usage =~ TASK|FILE ]]; then
        compopt -o default 2>/dev/null
        if [[ $usage == *TASK...* || ($usage == *TASK* && $COMP_CWORD -eq 2) ]]; then
            choices=$("$program" tasks | cut -d ' ' -f 1)
        fi
    elif [[ $word == -* || $usage ]]; then
        choices=$(awk '/^  --/ { print $1 }' <<<"$help" | sort)
    else
        [[ ${#command[@]} -eq 0 ]] && compopt -o default 2>/dev/null # The window's FILE.
        if [[ $COMP_CWORD -le 2 && $before != -* ]]; then
            choices=$(awk -v n=$((COMP_CWORD + 1)) '/^  glassbox [a-z]/ { print $n }' <<<"$help" | uniq)
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -F _glassbox glassbox
