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
RUN ln -s /app/bin/slidewise.js /usr/local/bin/slidewise && install -d -o node -g node -m 700 /data
USER node
# Defaults, since an empty DATA_DIR= in an --env-file would override DATA_DIR here.
ENV SLIDEWISE_DEFAULT_DATA_DIR=/data SLIDEWISE_DEFAULT_CACHE_DIR=/data/cache SLIDEWISE_DEFAULT_PORT=3000
# The bot would otherwise start a second time to set these.
ENV MALLOC_MMAP_THRESHOLD_=32768 MALLOC_ARENA_MAX=2
VOLUME /data
HEALTHCHECK --start-period=3m CMD ["node", "dist/src/cli/health.js"]
CMD ["back-off", "slidewise", "bot"]
