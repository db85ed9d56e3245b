# The full image has the compiler that better-sqlite3 needs where it can't download its binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json tsconfig.json ./
COPY src src
COPY games games
COPY migrations migrations
RUN npm ci && npm prune --omit=dev --ignore-scripts && chmod +x dist/cli.js

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/games games
COPY --from=build /app/migrations migrations
COPY --from=build /app/dist dist
RUN ln -s /app/dist/cli.js /usr/local/bin/tableside && install -d -o node -g node -m 700 /data
ENV NODE_ENV=production DATABASE_PATH=/data/tableside.db
USER node
VOLUME /data
# No shell stands in between, so SIGTERM reaches the bot.
CMD ["tableside", "bot"]
