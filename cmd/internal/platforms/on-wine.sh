#!/usr/bin/env bash
# Runs a Windows program under Wine, on a virtual desktop. WINE_DPI sets its scale; 96 is 100%.
. "$(dirname "$0")/session.sh"

start_x
export WINEPREFIX=$session/prefix WINEARCH=win64 WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
trap 'wineserver -k || true; finish' EXIT
wine wineboot -i >>"$session/log" 2>&1

# Go asks for one function of a library that Wine 8 lacks. This one forwards it.
library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [[ ! -e $library ]]; then
	printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n' >"$session/forward.def"
	x86_64-w64-mingw32-as /dev/null -o "$session/empty.o"
	x86_64-w64-mingw32-ld --shared -e 0 "$session/empty.o" "$session/forward.def" -o "$library"
fi

set_key() { wine reg add "$@" /f >>"$session/log"; }
set_key 'HKCU\Software\Wine\Explorer' /v Desktop /d Default
set_key 'HKCU\Software\Wine\Explorer\Desktops' /v Default /d 1280x800
set_key 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "${WINE_DPI:-96}"
wineserver -w
wine "$@"
