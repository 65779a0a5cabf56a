FROM node:22-bookworm-slim AS build
WORKDIR /opt/groundswell
COPY package.json package-lock.json ./
# The only install script that matters fetches TensorFlow for CUDA 11, which this image does not have.
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
# Without its lock file this is no longer a checkout, so nothing is installed or built at start.
RUN node scripts/setUp.js \
 && npm prune --omit=dev --ignore-scripts --no-audit --no-fund \
 && rm -rf package-lock.json apps/web/.next node_modules/@tensorflow/tfjs-node-gpu

FROM node:22-bookworm-slim AS cpu
RUN apt-get update \
 && apt-get install -y --no-install-recommends xz-utils zstd \
 && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/groundswell /opt/groundswell
RUN ln -s /opt/groundswell/bin/groundswell.js /usr/local/bin/groundswell \
 && install -d -o node -g node /var/lib/groundswell /var/cache/groundswell /var/cache/groundswell/scratch
ENV GROUNDSWELL_HOME=/var/lib/groundswell GROUNDSWELL_CACHE=/var/cache/groundswell
WORKDIR /var/lib/groundswell
USER node
CMD ["groundswell", "start"]

# WebGPU reaches the card through Vulkan. The NVIDIA Container Toolkit mounts the driver itself.
FROM cpu AS gpu
USER root
RUN apt-get update \
 && apt-get install -y --no-install-recommends libvulkan1 libegl1 libxext6 \
 && rm -rf /var/lib/apt/lists/*
ENV NVIDIA_DRIVER_CAPABILITIES=compute,graphics,utility
USER node
