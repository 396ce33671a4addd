"""The AWS resource types that Heat has, with the properties and attributes that it gives them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ..._language.calls import Node

INSTANCE = "AWS::EC2::Instance"
AWS_SCALING_GROUP = "AWS::AutoScaling::AutoScalingGroup"
SECURITY_GROUP = "AWS::EC2::SecurityGroup"


class Property(NamedTuple):
    #: "string", "integer", "boolean", "list", "map", "any", "missing" for one that Heat declares and rejects,
    #: or "empty" for a list of which it rejects any item.
    kind: str
    required: bool = False
    #: For a map or a list of maps: its own properties.
    members: Mapping[str, Property] | None = None
    #: A constraint on a string, as the name and the arguments of a HOT parameter's rule.
    rule: tuple[str, Node] | None = None


class AwsType(NamedTuple):
    properties: Mapping[str, Property]
    attributes: tuple[str, ...] = ()


def _fields(special: Mapping[str, Property] | None = None, **names_by_kind: str) -> dict[str, Property]:
    """A name that ends in "!" is required."""
    plain = {
        name.rstrip("!"): Property(kind, name.endswith("!"))
        for kind, names in names_by_kind.items()
        for name in names.split()
    }
    return {**plain, **(special or {})}


def _one_of(values: str, required: bool = False) -> Property:
    return Property("string", required, rule=("allowed_values", values.split()))


_PAIRS = Property("list", members=_fields(string="Key! Value!"))
_TAGS = {"Tags": _PAIRS}
_NO_TAGS = {"Tags": Property("empty")}
# The schema leaves Ebs and SnapshotId optional, but both types that take them reject a mapping without.
_EBS = _fields(string="SnapshotId! VolumeSize", boolean="DeleteOnTermination", missing="Iops VolumeType")
_BLOCK_DEVICE = _fields({"Ebs": Property("map", True, _EBS)}, string="DeviceName!", missing="NoDevice VirtualName")
_SERVER = {"BlockDeviceMappings": Property("list", members=_BLOCK_DEVICE), "NovaSchedulerHints": _PAIRS}
_RULE = _fields(
    string="CidrIp FromPort ToPort IpProtocol SourceSecurityGroupId SourceSecurityGroupName",
    missing="SourceSecurityGroupOwnerId",
)
_HEALTH_CHECK = _fields(string="Target!", integer="HealthyThreshold! Interval! Timeout! UnhealthyThreshold!")
_LISTENER = _fields(
    {"Protocol": _one_of("TCP HTTP", required=True)},
    integer="InstancePort! LoadBalancerPort!",
    missing="SSLCertificateId PolicyNames",
)
_ACCESS = _one_of("Private PublicRead PublicReadWrite AuthenticatedRead BucketOwnerRead BucketOwnerFullControl")
_ADJUSTMENT = _one_of("ChangeInCapacity ExactCapacity PercentChangeInCapacity", required=True)
_ROLLING_UPDATE = _fields(integer="MinInstancesInService MaxBatchSize", string="PauseTime")

GROUP_UPDATE_POLICY = {"AutoScalingRollingUpdate": Property("map", members=_ROLLING_UPDATE)}

AWS_TYPES = {
    "AWS::AutoScaling::AutoScalingGroup": AwsType(
        _fields(
            _TAGS,
            string="LaunchConfigurationName InstanceId",
            integer="MaxSize! MinSize! Cooldown DesiredCapacity",
            list="AvailabilityZones! LoadBalancerNames VPCZoneIdentifier",
            missing="HealthCheckGracePeriod HealthCheckType",
        ),
        ("InstanceList",),
    ),
    "AWS::AutoScaling::LaunchConfiguration": AwsType(
        _fields(
            _SERVER,
            string="ImageId InstanceType InstanceId KeyName UserData",
            list="SecurityGroups",
            missing="KernelId RamDiskId",
        )
    ),
    "AWS::AutoScaling::ScalingPolicy": AwsType(
        _fields(
            {"AdjustmentType": _ADJUSTMENT},
            string="AutoScalingGroupName!",
            integer="ScalingAdjustment! Cooldown MinAdjustmentStep",
        ),
        ("AlarmUrl",),
    ),
    "AWS::CloudFormation::Stack": AwsType(_fields(string="TemplateURL!", integer="TimeoutInMinutes", map="Parameters")),
    "AWS::CloudFormation::WaitCondition": AwsType(_fields(string="Handle!", integer="Timeout! Count"), ("Data",)),
    "AWS::CloudFormation::WaitConditionHandle": AwsType({}),
    "AWS::EC2::EIP": AwsType(_fields({"Domain": _one_of("vpc")}, string="InstanceId"), ("AllocationId",)),
    "AWS::EC2::EIPAssociation": AwsType(_fields(string="InstanceId EIP AllocationId NetworkInterfaceId")),
    "AWS::EC2::Instance": AwsType(
        _fields(
            {**_SERVER, **_TAGS, "Volumes": Property("list", members=_fields(string="Device! VolumeId!"))},
            string="ImageId! InstanceType! KeyName AvailabilityZone SubnetId UserData",
            list="SecurityGroups SecurityGroupIds NetworkInterfaces",
            missing="DisableApiTermination KernelId Monitoring PlacementGroupName PrivateIpAddress RamDiskId "
            "SourceDestCheck Tenancy",
        ),
        ("AvailabilityZone", "PrivateDnsName", "PublicDnsName", "PrivateIp", "PublicIp"),
    ),
    "AWS::EC2::InternetGateway": AwsType(_NO_TAGS),
    "AWS::EC2::NetworkInterface": AwsType(
        _fields(_NO_TAGS, string="Description PrivateIpAddress SubnetId!", list="GroupSet", missing="SourceDestCheck"),
        ("PrivateIpAddress",),
    ),
    "AWS::EC2::RouteTable": AwsType(_fields(_NO_TAGS, string="VpcId!")),
    "AWS::EC2::SecurityGroup": AwsType(
        _fields(
            dict.fromkeys(("SecurityGroupIngress", "SecurityGroupEgress"), Property("list", members=_RULE)),
            string="GroupDescription! VpcId",
        )
    ),
    "AWS::EC2::Subnet": AwsType(_fields(_NO_TAGS, string="AvailabilityZone CidrBlock! VpcId!"), ("AvailabilityZone",)),
    "AWS::EC2::SubnetRouteTableAssociation": AwsType(_fields(string="RouteTableId! SubnetId!")),
    "AWS::EC2::VPC": AwsType(_fields(_NO_TAGS, string="CidrBlock", missing="InstanceTenancy")),
    "AWS::EC2::VPCGatewayAttachment": AwsType(_fields(string="VpcId! InternetGatewayId", missing="VpnGatewayId")),
    "AWS::EC2::Volume": AwsType(_fields(_TAGS, string="AvailabilityZone! SnapshotId", integer="Size")),
    "AWS::EC2::VolumeAttachment": AwsType(
        _fields(
            {"Device": Property("string", True, rule=("allowed_pattern", "/dev/vd[b-z]"))},
            string="InstanceId! VolumeId!",
        )
    ),
    "AWS::ElasticLoadBalancing::LoadBalancer": AwsType(
        _fields(
            {"HealthCheck": Property("map", members=_HEALTH_CHECK), "Listeners": Property("list", True, _LISTENER)},
            list="AvailabilityZones! Instances SecurityGroups",
            missing="AppCookieStickinessPolicy LBCookieStickinessPolicy Subnets",
        ),
        (
            *("CanonicalHostedZoneName", "CanonicalHostedZoneNameID", "DNSName"),
            *("SourceSecurityGroup.GroupName", "SourceSecurityGroup.OwnerAlias"),
        ),
    ),
    "AWS::IAM::AccessKey": AwsType(
        _fields(string="UserName!", missing="Serial Status"), ("UserName", "SecretAccessKey")
    ),
    "AWS::IAM::User": AwsType(
        _fields(
            {"LoginProfile": Property("map", members=_fields(string="Password"))}, string="Path", list="Groups Policies"
        )
    ),
    "AWS::S3::Bucket": AwsType(
        {
            **_TAGS,
            "AccessControl": _ACCESS,
            "WebsiteConfiguration": Property("map", members=_fields(string="IndexDocument ErrorDocument")),
        },
        ("DomainName", "WebsiteURL"),
    ),
}

#: Not classes but templates, which Heat's default environment maps these names to.
BUNDLED_TYPES = {
    "AWS::CloudWatch::Alarm": AwsType(
        _fields(
            string="AlarmDescription EvaluationPeriods! MetricName! Namespace Period! ComparisonOperator! Statistic! "
            "Threshold! Units",
            any="AlarmActions OKActions InsufficientDataActions Dimensions",
        )
    ),
    "AWS::RDS::DBInstance": AwsType(
        _fields(
            {"Engine": _one_of("MySQL", required=True)},
            string="AllocatedStorage! DBInstanceClass! DBName! MasterUsername! MasterUserPassword! Port KeyName",
            any="DBSecurityGroups",
        ),
        ("Endpoint.Address", "Endpoint.Port"),
    ),
}
AWS_TYPES |= BUNDLED_TYPES
