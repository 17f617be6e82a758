# A UCI engine that behaves, or misbehaves, to order: sh mock.sh MODE [LINE...]
# It answers `go` with the lines given, notes its process in `pids`, and what it hears in `heard`.
mode=$1
shift
echo $$ >>pids
if [ "$mode" = stubborn ]; then
    trap '' TERM
    sleep 600 &
    echo $! >>pids
fi
while read -r line; do
    echo "$line" >>heard
    case "$mode:$line" in
    silent:*) ;;
    space:uci) printf 'id name mock\r\nuciok \r\n' ;;
    *:uci) printf 'id name mock\noption name Skill Level type spin default 1 min 0 max 20\nuciok\n' ;;
    *:isready) echo readyok ;;
    exit:go*) echo 'out of memory' >&2 && exit 3 ;;
    flood:go*) yes 'info nodes 1' ;;
    endless:go*) echo 'info depth 30 score cp 1' ;;
    endless:stop | *:go*) printf '%s\n' "$@" ;;
    stubborn:quit) ;;
    *:quit) exit ;;
    esac
done
wait
