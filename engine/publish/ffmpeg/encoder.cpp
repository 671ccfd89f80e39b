#include "core/error.h"
#include "core/message.h"
#include "publish/ffmpeg/module.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/opt.h>
#include <libswscale/swscale.h>
}

#include <cstdio>
#include <format>

namespace warpbench {
namespace {

void require(int status)
{
    if (status < 0) {
        std::array<char, AV_ERROR_MAX_STRING_SIZE> cause{};
        av_strerror(status, cause.data(), cause.size());
        throw Error(phrase("the movie cannot be encoded: {}", cause.data()));
    }
}

template <class T>
T* made(T* object)
{
    if (object == nullptr) {
        throw std::bad_alloc();
    }
    return object;
}

struct Free {
    void operator()(std::FILE* file) const { std::fclose(file); }
    void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
    void operator()(AVFrame* frame) const { av_frame_free(&frame); }
    void operator()(AVPacket* packet) const { av_packet_free(&packet); }
    void operator()(SwsContext* converter) const { sws_freeContext(converter); }
    void operator()(AVFormatContext* container) const
    {
        avio_closep(&container->pb);
        avformat_free_context(container);
    }
};

template <class T>
using Owned = std::unique_ptr<T, Free>;

// By name, since FFmpeg's own choice may need a video card.
const AVCodec* softwareEncoder()
{
    for (const char* name : {"libx264", "libopenh264"}) {
        if (const AVCodec* codec = avcodec_find_encoder_by_name(name)) {
            return codec;
        }
    }
    throw Error(phrase("this FFmpeg has neither x264 nor OpenH264; write numbered PNGs instead"),
                Error::Kind::Unavailable);
}

Owned<AVCodecContext> openCodec(const Image& picture, int framesPerSecond)
{
    Owned<AVCodecContext> codec(made(avcodec_alloc_context3(softwareEncoder())));
    codec->width = picture.width;
    codec->height = picture.height;
    codec->time_base = {1, framesPerSecond};
    codec->framerate = {framesPerSecond, 1};
    codec->gop_size = 2 * framesPerSecond;
    codec->pix_fmt = AV_PIX_FMT_YUV420P;
    // Untagged, players guess the matrix from the size, and shift the colours.
    codec->colorspace = AVCOL_SPC_BT709;
    codec->color_primaries = AVCOL_PRI_BT709;
    codec->color_trc = AVCOL_TRC_IEC61966_2_1;
    codec->color_range = AVCOL_RANGE_MPEG;
    codec->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    if (av_opt_set(codec->priv_data, "crf", "16", 0) < 0) {
        codec->bit_rate = int64_t{picture.width} * picture.height * framesPerSecond / 3;
    }
    require(avcodec_open2(codec.get(), nullptr, nullptr));
    return codec;
}

struct Encoder : MovieEncoder {
    Encoder(const Image& picture, int framesPerSecond) : codec(openCodec(picture, framesPerSecond))
    {
        if (!draft) {
            throw Error(phrase("the movie cannot be encoded: no temporary file can be made"));
        }
        const std::string address = std::format("/proc/self/fd/{}", fileno(draft.get()));
        AVFormatContext* opened = nullptr;
        require(avformat_alloc_output_context2(&opened, nullptr, "mp4", address.c_str()));
        container.reset(opened);
        stream = made(avformat_new_stream(opened, nullptr));
        stream->time_base = codec->time_base;
        stream->avg_frame_rate = codec->framerate;
        require(avcodec_parameters_from_context(stream->codecpar, codec.get()));
        // The index goes first, so that a browser plays before it has the whole file.
        require(av_opt_set(opened->priv_data, "movflags", "+faststart", 0));
        require(avio_open(&opened->pb, address.c_str(), AVIO_FLAG_WRITE));
        require(avformat_write_header(opened, nullptr));

        converter.reset(made(sws_getContext(
            picture.width, picture.height, AV_PIX_FMT_RGB0, picture.width, picture.height, codec->pix_fmt,
            SWS_BICUBIC | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INP, nullptr, nullptr, nullptr)));
        const int* matrix = sws_getCoefficients(SWS_CS_ITU709);
        constexpr int unchanged = 1 << 16;
        require(sws_setColorspaceDetails(converter.get(), matrix, 1, matrix, 0, 0, unchanged, unchanged));
    }

    void add(const Image& picture) override
    {
        if (picture.width != codec->width || picture.height != codec->height) {
            throw Error(phrase("a movie's frames must have one size, but {} × {} follows {} × {}", picture.width,
                               picture.height, codec->width, codec->height),
                        Error::Kind::Usage);
        }
        const Owned<AVFrame> frame(made(av_frame_alloc()));
        frame->format = codec->pix_fmt;
        frame->width = codec->width;
        frame->height = codec->height;
        frame->pts = frames++;
        require(av_frame_get_buffer(frame.get(), 0));
        const std::array<const uint8_t*, 4> planes{&picture.pixels.host().front().r};
        const std::array<int, 4> strides{4 * picture.width};
        require(
            sws_scale(converter.get(), planes.data(), strides.data(), 0, picture.height, frame->data, frame->linesize));
        send(frame.get());
    }

    void finishInto(AtomicFile& destination) override
    {
        send(nullptr);
        require(av_write_trailer(container.get()));
        require(avio_closep(&container->pb));
        std::vector<char> block(1 << 20);
        while (const size_t count = std::fread(block.data(), 1, block.size(), draft.get())) {
            destination.write({block.data(), count});
        }
        require(std::ferror(draft.get()) != 0 ? AVERROR(EIO) : 0);
    }

    // Null drains the encoder.
    void send(const AVFrame* frame) const
    {
        require(avcodec_send_frame(codec.get(), frame));
        const Owned<AVPacket> packet(made(av_packet_alloc()));
        int status = 0;
        while ((status = avcodec_receive_packet(codec.get(), packet.get())) >= 0) {
            packet->duration = 1;
            av_packet_rescale_ts(packet.get(), codec->time_base, stream->time_base);
            require(av_interleaved_write_frame(container.get(), packet.get()));
        }
        require(status == AVERROR(EAGAIN) || status == AVERROR_EOF ? 0 : status);
    }

    // FFmpeg seeks in its file and reads it again. This one has no name, so a kill leaves nothing behind.
    Owned<std::FILE> draft{std::tmpfile()};
    Owned<AVCodecContext> codec;
    Owned<AVFormatContext> container;
    Owned<SwsContext> converter;
    AVStream* stream = nullptr;
    int64_t frames = 0;
};

std::unique_ptr<MovieEncoder> start(const Image& picture, int framesPerSecond)
{
    av_log_set_level(AV_LOG_QUIET);
    return std::make_unique<Encoder>(picture, framesPerSecond);
}

} // namespace

const MovieModule warpbenchMovie{start};

} // namespace warpbench
