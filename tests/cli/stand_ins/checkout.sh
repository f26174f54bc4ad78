#!/usr/bin/env bash
# Makes the current folder a checkout that is built already. With its `stand-ins` first on the PATH, ./dev and the
# manual's commands compile nothing, start no tests, and install nothing on the machine.
set -euo pipefail

cp "$SOURCE/dev" .
ln -s "$SOURCE"/{docs,packaging} .
mkdir build stand-ins
ln -s "$BUILD"/{bin,cmake_install.cmake} build
touch build/build.ninja

stand_in() {
    { echo '#!/usr/bin/env bash' && cat; } >"stand-ins/$1"
    chmod +x "stand-ins/$1"
}

stand_in apt-get </dev/null
stand_in ctest </dev/null
stand_in cmake <<END
[[ \$1 == --build ]] || exec $(printf %q "$(command -v cmake)") "\$@"
END
stand_in sudo <<'END'
[[ $1 != apt ]] || LC_ALL=C exec apt --simulate --reinstall "${@:2}" >simulated
END
