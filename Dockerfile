FROM python:3.11-slim
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY golfsite golfsite
COPY games games
COPY frontend frontend
RUN pip install --no-cache-dir --constraint constraints.txt . \
    && useradd --system golf \
    && install --directory --owner golf /data
USER golf
WORKDIR /data
ENV GOLF_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["golfsite"]
CMD ["serve", "--host", "0.0.0.0"]
