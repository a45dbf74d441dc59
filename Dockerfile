FROM debian:trixie-slim AS build
RUN apt-get -qq update \
    && DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends \
        gcc libc6-dev make pkg-config libmicrohttpd-dev libjansson-dev >/dev/null
WORKDIR /src
COPY . .
RUN make -s -j"$(nproc)" install DESTDIR=/image PREFIX=/usr LDFLAGS=-s \
    && .make/gather-libraries /image/usr/bin/puzzled /image

# `docker build --target stress`: the command, with the tools for each language that it takes.
FROM debian:trixie-slim AS stress
RUN mkdir -p /usr/share/man/man1 && apt-get -qq update \
    && DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends \
        g++ default-jdk-headless nodejs python3 libmicrohttpd12t64 libjansson4 >/dev/null \
    && apt-get clean \
    && rm -rf /var/lib/apt/lists/* /usr/share/man /usr/lib/jvm/*/jmods \
        /usr/lib/gcc/*/*/lib*san.a /usr/libexec/gcc/*/*/lto1 /usr/bin/*lto-dump*
COPY --from=build /image/usr/bin/puzzled /usr/bin/puzzled
ENV LANG=C.UTF-8
USER 65532:65532
WORKDIR /work
ENTRYPOINT ["/usr/bin/puzzled", "stress"]

# The last stage is the default, and needs nothing of the one above.
FROM scratch
COPY --from=build /image /
ENV PUZZLED_HOST=::
USER 65532:65532
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=2s CMD ["/usr/bin/puzzled", "--healthcheck"]
ENTRYPOINT ["/usr/bin/puzzled"]
