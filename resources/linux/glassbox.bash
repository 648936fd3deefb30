# shellcheck shell=bash
# Bash completion for glassbox. It reads the program's own help, so it cannot fall behind it.

_glassbox() {
    local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local command=() help choices

    case $before in
    --file | --solution | --starter | --output | --trace) compopt -o default 2>/dev/null; return ;;
    --data-dir) compopt -o dirnames 2>/dev/null; return ;;
    esac

    if [[ $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} != -* ]]; then
        command=("${COMP_WORDS[@]:1:(COMP_CWORD > 2 ? 2 : 1)}")
    fi
    help=$("$program" "${command[@]}" --help 2>/dev/null)

    if [[ $before == --* ]] && grep -q -- "^  $before " <<<"$help"; then
        choices=$(sed -n "/^  $before .*|/ { s/^  $before //; y/|/ /; p }" <<<"$help")
    elif [[ $word != -* && $help == "glassbox check TASK"* ]]; then
        compopt -o default 2>/dev/null
        [[ $before == check ]] && choices=$("$program" tasks | cut -d ' ' -f 1)
    elif [[ $word != -* && $help == "glassbox ${command[0]} FILE"* ]]; then
        compopt -o default 2>/dev/null
    elif [[ $word == -* || ${#command[@]} -eq 2 ]]; then
        choices=$(awk '/^  --/ { print $1 }' <<<"$help" | sort)
    elif [[ $COMP_CWORD -le 2 && $before != -* ]]; then
        choices=$(awk -v n=$((COMP_CWORD + 1)) '/^  glassbox [a-z]/ { print $n }' <<<"$help" | uniq)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -F _glassbox glassbox
