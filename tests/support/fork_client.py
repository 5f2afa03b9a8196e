"""Hands its pipes to the fork server, and lasts as long as the worker that gets them."""

# The public `socket` and `os` would double the time that this takes.
import _socket
import marshal
import posix
import sys

server = _socket.socket(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
server.connect(sys.argv[1])
pipes = b"".join(number.to_bytes(4, sys.byteorder) for number in (0, 1, 2))
message = marshal.dumps((posix.getcwd(), posix.environ))
server.sendmsg([message], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, pipes)])
server.recv(1)
