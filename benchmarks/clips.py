"""Long videos out of short ones."""

from pathlib import Path

import av

from mcr_uod.media.video import probe


def repeat(clip: Path, path: Path, seconds: float) -> Path:
    """Without encoding again, and so in whole copies."""
    video = probe(clip)
    with av.open(str(path), "w") as output:
        for copy in range(max(1, round(seconds / video.duration))):
            with av.open(str(clip)) as source:
                if not copy:
                    stream = output.add_stream_from_template(source.streams.video[0])
                shift = round(copy * video.duration / video.time_base)
                for packet in source.demux(video=0):
                    if packet.size:
                        packet.pts, packet.dts, packet.stream = packet.pts + shift, packet.dts + shift, stream
                        output.mux(packet)
    return path
