FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /src
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/sawbones uv sync --locked --no-dev --no-editable --extra postgres --compile-bytecode

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home sawbones && install -d -o sawbones -g sawbones -m 700 /data
COPY --from=build /opt/sawbones /opt/sawbones
ENV PATH=/opt/sawbones/bin:$PATH DATABASE_URL=sqlite:////data/sawbones.db
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["sawbones"]
