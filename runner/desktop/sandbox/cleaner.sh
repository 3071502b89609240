# Claims a folder and a display number for one desktop, prints both, and removes
# every trace of the desktop when its own input closes. The kernel closes that
# pipe however focusbench ends, even by kill -9.
#
# $1 is a variable that is in the environment of this desktop's programs only.
# The first line of input is their process group.
trap '' HUP INT PIPE TERM

n=0
while :; do
	n=$((n + 1))
	[ "$n" -le 999 ] || exit 1
	folder=/tmp/desk-$n
	display=$((7000 + n)) # far from any real display
	if ! grep -q "X11-unix/X$display\$" /proc/net/unix && mkdir -m 700 "$folder"; then
		break
	fi
done
echo "$folder $display"

read -r group
read -r _

[ -z "$group" ] || kill -s KILL -- "-$group"
# Daemons and terminals' shells leave the group, but keep their environment.
for _ in 1 2 3 4 5 6 7 8 9 10; do
	strays=$(grep -lzxF "$1" /proc/[0-9]*/environ | cut -d/ -f3)
	[ -n "$strays" ] || break
	kill -s KILL $strays
	sleep 0.02
done
rm -rf "$folder" || { sleep 1; chmod -R u+rwx "$folder"; rm -rf "$folder"; }
