FROM debian:trixie-slim AS build
RUN apt-get -qq update \
    && DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends \
        gcc libc6-dev make pkg-config libmicrohttpd-dev libjansson-dev >/dev/null
WORKDIR /src
COPY . .
RUN make -s -j"$(nproc)" install DESTDIR=/image PREFIX=/usr LDFLAGS=-s \
    && .make/gather-libraries /image/usr/bin/puzzled /image

FROM scratch
COPY --from=build /image /
ENV PUZZLED_HOST=::
USER 65532:65532
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=2s CMD ["/usr/bin/puzzled", "--healthcheck"]
ENTRYPOINT ["/usr/bin/puzzled"]
