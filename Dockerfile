# Any Debian-based pair will do, as long as the runtime's C library is no older than the builder's.
ARG BUILD_IMAGE=docker.io/library/rust:1-bookworm
ARG RUNTIME_IMAGE=docker.io/library/debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /src

# Dependencies are built against an empty crate, so this layer lasts until the manifest changes.
COPY Cargo.toml Cargo.lock ./
RUN mkdir -p src benches/load \
    && echo 'fn main() {}' | tee src/main.rs > benches/load/main.rs \
    && touch src/lib.rs \
    && cargo build --release --locked

COPY build.rs ./
COPY migrations migrations
COPY src src
# The copied files can be older than the empty ones, which Cargo would take for no change.
RUN touch build.rs src/lib.rs src/main.rs && cargo build --release --locked

FROM ${RUNTIME_IMAGE}
RUN useradd --system --uid 10001 --home-dir /data sccrew && install -d -o sccrew -g sccrew /data
COPY --from=build /src/target/release/sccrew /usr/local/bin/sccrew
USER 10001
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=/data/sccrew.db SCCREW_HTTP_ADDR=0.0.0.0:9090
EXPOSE 9090
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["sccrew", "health"]
ENTRYPOINT ["sccrew"]
