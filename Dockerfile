# Any Debian-based pair will do, as long as the runtime's C library is no older than the builder's.
ARG BUILD_IMAGE=docker.io/library/rust:1.95-bookworm
ARG RUNTIME_IMAGE=docker.io/library/debian:bookworm-slim

# The compiler runs on the machine that builds, whatever the image is for: emulating it is far slower.
# Docker without BuildKit does not set BUILDPLATFORM, and takes "linux" for its own machine.
FROM --platform=${BUILDPLATFORM:-linux} ${BUILD_IMAGE} AS build
ARG BUILDARCH
ARG TARGETARCH
WORKDIR /src
COPY .cargo .cargo
RUN set -e; \
    if [ "$TARGETARCH" = "$BUILDARCH" ]; then exit 0; fi; \
    case $TARGETARCH in \
        amd64) cpu=x86_64 ;; \
        arm64) cpu=aarch64 ;; \
        *) echo "cannot cross-build for $TARGETARCH; build on such a machine" >&2; exit 1 ;; \
    esac; \
    target=$cpu-unknown-linux-gnu; \
    apt-get update; \
    apt-get install -y --no-install-recommends "crossbuild-essential-$TARGETARCH"; \
    [ -d "$(rustc --print target-libdir --target $target)" ] || rustup target add $target; \
    printf '[build]\ntarget = "%s"\n[target.%s]\nlinker = "%s"\n' $target $target $cpu-linux-gnu-gcc >> .cargo/config.toml

# Dependencies are built against an empty crate, so this layer lasts until the manifest changes.
COPY Cargo.toml Cargo.lock ./
COPY tests/fake/Cargo.toml tests/fake/
RUN mkdir -p src benches/load tests/fake/src \
    && echo 'fn main() {}' | tee src/main.rs > benches/load/main.rs \
    && touch src/lib.rs tests/fake/src/lib.rs \
    && cargo build --profile dist --locked

COPY scripts/licences scripts/
RUN bash scripts/licences "$(sed -n 's/^target = "\(.*\)"/\1/p' .cargo/config.toml | grep . || rustc --print host-tuple)" /out/licences

COPY build.rs ./
COPY migrations migrations
COPY src src
# The copied files can be older than the empty ones, which Cargo would take for no change.
RUN touch build.rs src/lib.rs src/main.rs \
    && cargo build --profile dist --locked \
    && mkdir -p /out/data \
    && cp "$(find target -path '*/dist/sccrew')" /out/

# Nothing is run in this stage, so it needs no emulator either.
FROM ${RUNTIME_IMAGE}
COPY --from=build /out/sccrew /usr/local/bin/sccrew
COPY --from=build /out/licences /usr/share/doc/sccrew/licences
COPY --from=build --chown=10001:10001 /out/data /data
USER 10001:10001
WORKDIR /data
VOLUME /data
ENV HOME=/data DATABASE_URL=/data/sccrew.db SCCREW_HTTP_ADDR=0.0.0.0:9090
EXPOSE 9090
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["sccrew", "health"]
ENTRYPOINT ["sccrew"]
