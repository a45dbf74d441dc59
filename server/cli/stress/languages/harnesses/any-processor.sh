#!/bin/sh
# gcc runs each of its passes through this. `#pragma GCC target("avx2")` only tunes code for x86-64,
# but the compilers for other processors refuse it, so they do not see it in the preprocessed text.
case $1 in
*x86_64*) ;;
*) [ "$2" != -fpreprocessed ] || sed -i 's/^#pragma GCC target.*//' "$3" ;;
esac
exec "$@"
