FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
# Installing builds the package, which needs the development tools; they are removed afterwards.
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
COPY deploy/back-off.sh /usr/local/bin/back-off
# A copy made on Windows may have carriage returns, with which no script starts.
RUN sed -i 's/\r$//' /usr/local/bin/back-off bin/slidewise.js && chmod +x /usr/local/bin/back-off bin/slidewise.js
# The default ./data leads to the volume too, for a `docker exec` where DATA_DIR is empty.
RUN ln -s /app/bin/slidewise.js /usr/local/bin/slidewise && install -d -o node -g node /data && ln -s /data data
USER node
ENV DATA_DIR=/data CACHE_DIR=/data/cache PORT=3000
# Or glibc keeps the large blocks that each thread has freed.
ENV MALLOC_MMAP_THRESHOLD_=131072
VOLUME /data
HEALTHCHECK --start-period=3m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["back-off", "slidewise", "bot"]
